package activity

import (
	"math"
	"strconv"

	"foxling/app/core"
	"foxling/assets/fox"
	"foxling/assets/lang"
	"foxling/assets/rig"
	"foxling/assets/score"
	"foxling/assets/vector"
	"foxling/pet"
	"foxling/pet/play"
	"foxling/widgets/input"
)

// bathPatches are the patches of play.Bath: each one's place in the scene, and the pose that answers a rub there.
var bathPatches = [play.Patches]struct{ place, answer string }{
	{"-78,-85", "tickled"}, {"head(-39,22)", "left"}, {"head(-37,-44)", "left_ear"}, {"head(0,-24)", "brow"},
	{"head(40,-40)", "right_ear"}, {"head(39,22)", "right"}, {"nose(0,-3)", "nose"},
}

const (
	bathTub          = "bath_tub"
	bathProps        = "bath_foam"
	tubY             = 334
	tubFar, tubNear  = 1.1, 1.38 // the scene's zoom before and after the fox gets in
	splashBeat       = 22        // of the plunge
	sprayBeat        = 10        // of the shake, when the first drop hits the glass
	spongeReach      = 42
	foamWordsBeats   = 40
	dropsOnTheGlass  = 16
	spongeSwingBeats = 3
)

// bath shows a play.Bath.
type bath struct {
	finished finished
	toy      Toy
	rules    *play.Bath
	answer   skit // to the last rub
	foam     skit
	rubs     int
	rubbed   int // beats ago
	pointer  struct {
		x, y  float64
		inUse bool
	}
}

// NewBath is one for a muddy fox.
func NewBath(t Toy) Activity {
	return &bath{toy: t, rules: play.NewBath(t.Seed), rubbed: spongeSwingBeats}
}

func (b *bath) Beat(core.View) bool {
	r := b.rules
	r.Beat()
	b.answer.age++
	b.foam.age++
	b.rubbed++
	b.finished.follow(b.toy, r.Done())
	b.skit().sound(b.toy)
	return r.Phase != play.Over
}

// Act takes every button alike.
func (b *bath) Act(action input.Action) {
	if _, ok := buttonOf(action); !ok && action != input.Pet {
		return
	}
	b.pointer.inUse = false
	patch, scrubbing := b.rules.Sponge, b.rules.Phase == play.Scrubbing
	if b.rules.Press(); scrubbing {
		b.showRub(patch)
	}
}

// Point rubs the mud under the pointer, whether its button is down or not. A press there is a rub too.
func (b *bath) Point(x, y float64, how Pointing) {
	r, moved := b.rules, math.Hypot(x-b.pointer.x, y-b.pointer.y)
	b.pointer.x, b.pointer.y, b.pointer.inUse = x, y, true
	if r.Phase != play.Scrubbing {
		if how == Pressed {
			r.Press()
		}
		return
	}
	patch, near := b.muddyNear(x, y)
	if near && (how == Pressed && r.Rub(patch) || b.rubbed > 1 && r.Stroke(patch, min(moved, spongeReach))) {
		b.showRub(patch)
	}
}

// muddyNear is the nearest patch with mud on it that the sponge reaches.
func (b *bath) muddyNear(x, y float64) (nearest int, found bool) {
	v, least := b.toy.Core.View(), float64(spongeReach)
	for patch := range bathPatches {
		if b.rules.Mud(patch) == 0 {
			continue
		}
		if px, py := b.patchAt(v, patch); math.Hypot(x-px, y-py) < least {
			nearest, found, least = patch, true, math.Hypot(x-px, y-py)
		}
	}
	return nearest, found
}

// patchAt is where a patch is on the screen while the fox keeps still.
func (b *bath) patchAt(v core.View, patch int) (x, y float64) {
	screen := vector.Probe()
	still := skit{id: bathTub, pose: "soak"}.acted(v)
	return screen.Locate(still.Riding(screen.Move(Side/2, tubY).Zoom(tubNear), bathPatches[patch].place))
}

func (b *bath) showRub(patch int) {
	r := b.rules
	b.rubs, b.rubbed = b.rubs+1, 0
	if pose := bathPatches[patch].answer; b.answer.pose != pose || b.answer.ended() {
		b.answer = skit{id: bathTub, pose: pose}
	}
	switch {
	case r.Foam != b.foam.pose:
		b.foam = skit{id: bathProps, pose: r.Foam}
		b.toy.Sound("bath/foam")
	case r.Mud(patch) == 0:
		b.toy.Sound("bath/clean")
	default:
		b.toy.Sound(score.Cue("bath/rub_" + strconv.Itoa(1+b.rubs%2)))
	}
}

var bathPoses = map[play.Phase]string{
	play.Coaxing: "coax", play.Plunging: "plunge", play.Scrubbing: "soak", play.Admiring: "admire", play.Lathered: "soak",
	play.Rinsing: "rinse", play.Dripping: "drip", play.Shaking: "shake", play.Closing: "fluff", play.Over: "fluff",
}

func (b *bath) skit() skit {
	switch r := b.rules; {
	case r.Phase == play.Refusing:
		return skit{bathTub, r.Excuse, r.Age}
	case r.Phase == play.Scrubbing && b.answer.id != "" && !b.answer.ended():
		return b.answer
	default:
		return skit{bathTub, bathPoses[r.Phase], r.Age}
	}
}

// bather is the scene of a bath, with the mud that is left and the suds where it was.
type bather struct {
	fox.Scene
	zoom    float64
	patches bool
	mud     [play.Patches]float64
}

func (b bather) Paint(pen vector.Pen) {
	pen = pen.Zoom(b.zoom)
	if b.Scene.Paint(pen); !b.patches {
		return
	}
	for i, patch := range bathPatches {
		if left := b.mud[i]; left > 0 {
			on := b.Riding(pen, patch.place)
			skit{id: bathProps, pose: "mud"}.drawing().Paint(on.Turn(float64(50 * i)).Zoom(rig.Mix(0.45, 1, left)))
			skit{id: bathProps, pose: "suds"}.drawing().Paint(on.Zoom(math.Sqrt(1 - left)))
		}
	}
}

func (b *bath) lodger() skit { return skit{id: bathProps, pose: "lodger_" + b.rules.Lodger} }

func (b *bath) bather(v core.View) bather {
	r := b.rules
	picture := bather{Scene: b.skit().acted(v), zoom: tubNear}
	dry := r.Phase == play.Coaxing || r.Phase == play.Refusing
	if dry {
		picture.zoom = tubFar
	} else if r.Phase == play.Plunging {
		frame := picture.Drawing.Frame
		picture.zoom = rig.Mix(tubFar, tubNear, rig.Ease(rig.Progress(float64(frame), splashBeat-8, splashBeat+4)))
		dry = frame < splashBeat
	}
	if picture.Muddy = dry; !dry {
		picture.Head, picture.Face, picture.Neck = "", "", ""
	}
	if r.Phase == play.Scrubbing || r.Phase == play.Plunging && picture.Drawing.Frame >= splashBeat+6 {
		picture.patches = true
		for patch := range picture.mud {
			picture.mud[patch] = r.Mud(patch)
		}
	}
	if r.Played() {
		picture.Subject = b.lodger().drawing()
	} else if r.Foam != "" {
		picture.Subject = b.foam.shown(v)
	}
	return picture
}

func (b *bath) Screen(v core.View) Screen {
	r := b.rules
	s := Screen{Camera: b.toy.Camera, Pictures: []vector.Placed{{Picture: b.bather(v), X: b.toy.Camera + Side/2, Y: tubY}}}
	with := lang.With{"Name": v.Fox.Name}
	title, hint := b.words()
	s.Title, s.Hint = lang.Say("bath."+title, with), lang.Say("bath."+hint, with)
	switch r.Phase {
	case play.Coaxing, play.Lathered, play.Dripping:
		s.Bob[pet.Middle] = true
		s.Overlay = []vector.Placed{mark("ring", 1, Side-36, keysY), mark(buttonNames[pet.Middle], 1, Side-36, keysY)}
	case play.Scrubbing:
		s.Overlay = []vector.Placed{b.sponge(v)}
	case play.Shaking, play.Closing:
		s.Overlay = b.drops(v)
	}
	return s
}

func (b *bath) sponge(v core.View) vector.Placed {
	x, y := b.pointer.x, b.pointer.y
	if !b.pointer.inUse {
		x, y = b.patchAt(v, b.rules.Sponge)
		x, y = x+math.Copysign(26, x-Side/2), y+10 // beside the mud, which has to be seen
		if b.rubbed < spongeSwingBeats && !v.Settings.ReducedMotion {
			x -= math.Copysign(13*float64(spongeSwingBeats-b.rubbed), x-Side/2)
		}
	}
	return vector.Placed{Picture: skit{id: bathProps, pose: "sponge_" + strconv.Itoa(1+b.rubs%2)}.drawing(), X: x, Y: y}
}

// drops hit the glass one after another, and then run down it.
func (b *bath) drops(v core.View) (all []vector.Placed) {
	age := b.rules.Age - sprayBeat
	if b.rules.Phase == play.Closing {
		age += play.Shaking.Length()
	}
	for i := range min(age, dropsOnTheGlass) {
		n := float64(i)
		x, y := 22+(Side-44)*rig.Fraction(0.755*n+0.1), 84+240*rig.Fraction(0.57*n)
		if run := max(float64(age-i-14), 0); !v.Settings.ReducedMotion {
			y += run * run * (0.05 + 0.03*float64(i%4))
		} else if b.rules.Phase == play.Closing && math.Abs(x-Side/2) < 100 { // they would hide the fox for good
			continue
		}
		if y < Side {
			drop := skit{id: bathProps, pose: "drop_" + strconv.Itoa(1+i%3)}.drawing()
			all = append(all, vector.Placed{Picture: drop, X: x, Y: y})
		}
	}
	return all
}

// words are the keys of the title and the hint.
func (b *bath) words() (title, hint string) {
	switch r := b.rules; {
	case r.Phase == play.Coaxing && r.Relenting():
		return "title", "coax_last"
	case r.Phase == play.Coaxing && r.Excuse != "":
		return "title", "coax_again"
	case r.Phase == play.Refusing:
		return "title", "excuse." + r.Excuse
	case r.Phase == play.Admiring || r.Phase == play.Scrubbing && r.Foam != "" && b.foam.age < foamWordsBeats:
		return "title", "foam." + r.Foam
	case r.Played():
		return "clean", "lodger." + r.Lodger
	default:
		return "title", string(r.Phase)
	}
}
