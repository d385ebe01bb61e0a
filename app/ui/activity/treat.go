package activity

import (
	"math"
	"slices"

	"foxling/app/core"
	"foxling/app/scene"
	"foxling/app/scene/landscape"
	"foxling/app/scene/show"
	"foxling/app/words"
	"foxling/assets/cast"
	"foxling/assets/fox"
	"foxling/assets/lang"
	"foxling/assets/vector"
	"foxling/pet"
	"foxling/widgets/input"
)

// The tray of treats lies along the bottom, beside the way out. Its last place leads to more.
const (
	trayPlaces                = 5
	trayLeft, trayStep, trayY = 112, 46, 334
	trayTop                   = trayY - 30
)

// scenes/following.svg has a run of frames for each place of a treat, from far left to far right.
const followingRuns, followingFrames = 9, 8

// treatPlace is from the fox's mouth.
type treatPlace struct{ x, y float64 }

// treatArc is where the buttons move a treat, from the ground on the left over the fox's head to the ground on the right.
var treatArc = []treatPlace{{-130, 36}, {-130, -30}, {-100, -110}, {0, -138}, {100, -110}, {130, -30}, {130, 36}}

// treat is a crop or a dish held out by hand.
type treat struct {
	toy    Toy
	tastes pet.Tastes
	all    []string
	marked int

	holding   bool
	byPointer bool
	stop      int        // of treatArc
	at, aim   treatPlace // of the treat, which glides to where a button sends it
	offered   bool       // it is on its way to the mouth
	given     bool
	refusal   pet.Refusal

	run, beats int // the fox turns by one run at each beat
}

// NewTreat has the player choose a treat and hold it out. It begins with first in hand, if the pantry has that.
func NewTreat(t Toy, first string) Activity {
	a := &treat{toy: t, tastes: t.Core.Profile().Tastes, all: t.Core.View().Meadow.Pantry.Treats(), run: followingRuns / 2}
	if i := slices.Index(a.all, first); i >= 0 {
		a.marked = i
		a.pickUp()
	}
	return a
}

// mouth is where on the screen the fox is fed.
func (t *treat) mouth() (x, y float64) { return t.toy.FoxX - t.toy.Camera, landscape.Path - 56 }

func (t *treat) from(x, y float64) treatPlace {
	mouthX, mouthY := t.mouth()
	return treatPlace{x - mouthX, y - mouthY}
}

func trayX(place int) float64 { return float64(trayLeft + trayStep*place) }

// onTray is where the marked treat lies.
func (t *treat) onTray() treatPlace { return t.from(trayX(t.marked%trayPlaces), trayY) }

func (p treatPlace) near() bool { return math.Hypot(p.x, p.y) < 52 }

func (t *treat) pickUp() {
	t.holding, t.refusal, t.at = true, "", t.onTray()
	t.moveTo(1)
	t.toy.Sound("garden/pop")
}

// moveTo sends the treat to a stop of the arc, but not off the screen.
func (t *treat) moveTo(stop int) {
	const margin = 30
	t.stop = min(max(stop, 0), len(treatArc)-1)
	t.aim = treatArc[t.stop]
	t.aim.x = min(max(t.aim.x, t.from(margin, 0).x), t.from(Side-margin, 0).x)
}

func (t *treat) mark(i int) {
	if i = (i + len(t.all)) % len(t.all); i != t.marked {
		t.marked, t.refusal = i, ""
		t.toy.Sound("toy/move")
	}
}

// offer sends the treat to just under the mouth, where its scene begins with it.
func (t *treat) offer() { t.offered, t.aim = true, treatPlace{0, 20} }

func (t *treat) busy() bool { return t.offered || len(t.all) == 0 }

func (t *treat) Act(action input.Action) {
	if t.busy() {
		return
	}
	t.byPointer = false
	step, _ := action.Arrow()
	switch {
	case step != 0 && t.holding:
		t.moveTo(t.stop + step)
	case step != 0:
		t.mark(t.marked + step)
	case action.Takes() && t.holding:
		t.offer()
	case !t.holding && (action.Takes() || action == input.Up):
		t.pickUp()
	case action == input.Down:
		t.holding = false
	}
}

// Point lets a treat be dragged to the fox, or picked up by one click and given by another.
func (t *treat) Point(x, y float64, how Pointing) {
	if t.busy() {
		return
	}
	t.byPointer = true
	if t.holding {
		t.at, t.aim = t.from(x, y), t.from(x, y)
		if t.at.near() && (how == Pressed || how == Released) {
			t.offer()
		} else if y >= trayTop && how == Pressed {
			t.holding = false
		}
		return
	}
	place, first := int(math.Round((x-trayLeft)/trayStep)), t.marked-t.marked%trayPlaces
	switch {
	case y < trayTop || place < 0:
	case place < trayPlaces && first+place < len(t.all):
		if t.mark(first + place); how == Pressed {
			t.pickUp()
			t.aim = t.at
		}
	case place >= trayPlaces && how == Pressed && first+trayPlaces < len(t.all):
		t.mark(first + trayPlaces)
	case place >= trayPlaces && how == Pressed && first > 0:
		t.mark(0)
	}
}

func (t *treat) Beat(v core.View) bool {
	if t.given || len(t.all) == 0 {
		return false
	}
	const reach = 130 // at which the fox has turned as far as it can
	share, wanted := 0.55, followingRuns/2
	if v.Settings.ReducedMotion {
		share = 1
	} else {
		t.beats++
	}
	t.at = treatPlace{t.at.x + (t.aim.x-t.at.x)*share, t.at.y + (t.aim.y-t.at.y)*share}
	if t.holding {
		wanted += int(math.Round(min(max(t.at.x/reach, -1), 1) * (followingRuns / 2)))
	}
	t.run += min(max(wanted-t.run, -1), 1)
	if t.offered && t.run == followingRuns/2 && math.Hypot(t.at.x-t.aim.x, t.at.y-t.aim.y) < 8 {
		t.refusal = core.Refused(t.toy.Core.Send(core.GiveTreat(t.all[t.marked])))
		t.given = t.refusal == ""
		t.holding, t.offered = t.given, t.given
	}
	return !t.given
}

func (t *treat) Screen(v core.View) Screen {
	s := Screen{Spots: true, Camera: t.toy.Camera, Pictures: []vector.Placed{{Picture: t.fox(v), X: t.toy.FoxX, Y: landscape.Path}}}
	if len(t.all) == 0 {
		return s
	}
	id := t.all[t.marked]
	s.Title, s.Hint = lang.Count("treat.counted", max(v.Meadow.Pantry[id], 1), lang.With{"Thing": words.Name(id)}), t.hint(v)
	s.Overlay = t.tray(v)
	if t.holding {
		x, y := t.mouth()
		x, y = x+t.at.x, y+t.at.y
		s.Overlay = append(s.Overlay, vector.Placed{Picture: show.Drawing(id), X: x, Y: y + 28},
			vector.Placed{Picture: cast.Prop.Idle("mitten"), X: x + 3, Y: y + 18})
	}
	return s
}

func (t *treat) hint(v core.View) string {
	switch liking := show.LikingOf(t.all[t.marked], t.tastes, v.Meadow.Done); {
	case t.refusal != "":
		return words.Refusal(t.refusal)
	case t.holding && t.byPointer:
		return lang.Say("treat.hold")
	case t.holding:
		return lang.Say("treat.hold_buttons")
	case liking != "":
		return lang.Say("treat." + string(liking))
	}
	return lang.Say("treat.choose")
}

func (t *treat) fox(v core.View) vector.Picture {
	pose := "idle"
	switch {
	case !t.holding, t.at.y > 30:
		pose = "low"
	case t.at.near():
		pose = "near"
	case t.at.y < -70:
		pose = "high"
	}
	frame := t.run*followingFrames + t.beats%followingFrames
	return fox.Scene{Look: scene.Seen(v.Fox), Drawing: cast.Drawing{Kind: cast.Scene, ID: "following", Pose: pose, Frame: frame}}
}

// tray shows the marked treat among its neighbours.
func (t *treat) tray(v core.View) (pictures []vector.Placed) {
	dish := func(pose string) cast.Drawing { return cast.Drawing{Kind: cast.Prop, ID: "tray", Pose: pose} }
	put := func(p vector.Picture, x, y float64) {
		pictures = append(pictures, vector.Placed{Picture: p, X: x, Y: y})
	}
	first := t.marked - t.marked%trayPlaces
	for place, id := range t.all[first:min(first+trayPlaces, len(t.all))] {
		x, marked := trayX(place), first+place == t.marked
		if marked && !t.holding {
			put(dish("marked"), x, trayY)
		} else {
			put(dish("idle"), x, trayY)
		}
		if !marked || !t.holding {
			put(vector.Zoomed{Picture: show.Drawing(id), Zoom: 0.6}, x, trayY+16)
			put(vector.Zoomed{Picture: show.LikingOf(id, t.tastes, v.Meadow.Done).Badge(), Zoom: 0.75}, x-15, trayY-16)
		}
	}
	if len(t.all) > trayPlaces {
		put(dish("more"), trayX(trayPlaces)-4, trayY)
	}
	return pictures
}
