package activity

import (
	"math"
	"slices"
	"strconv"

	"foxling/app/core"
	"foxling/app/scene/landscape"
	"foxling/assets/cast"
	"foxling/assets/lang"
	"foxling/assets/vector"
	"foxling/pet"
	"foxling/pet/play"
	"foxling/widgets/input"
)

// hideSites are where the sites of play.Hide lie in the meadow: a cover's origin, and how far above that its middle is.
var hideSites = [...]struct{ x, y, middle float64 }{
	{66, 250, 34}, {228, 222, 92}, {352, 298, 58}, {502, 292, 58}, {652, 298, 58}, {802, 300, 58}, {965, 238, 20},
}

const (
	coverZoom     = 0.8
	coverReach    = 72  // from a cover's middle, for the pointer
	coverSight    = 135 // how far to either side a cover's drawings go
	lidBeats      = 4   // to shut the player's eyes, or to open them
	surpriseBeats = 42  // for which a decoy's words stand
	hideGame      = "hide_game"
)

// hide shows a play.Hide.
type hide struct {
	finished finished
	toy      Toy
	rules    *play.Hide
	camera   float64
}

// NewHide is a game of hide and seek.
func NewHide(t Toy) Activity {
	out := t.Core.View().Meadow.Out
	things := slices.DeleteFunc(out[:], func(id string) bool { return id == "" })
	return &hide{toy: t, rules: play.NewHide(t.Seed, things), camera: t.Camera}
}

// peeking reports whether the meadow is still as it was before the count.
func (h *hide) peeking() bool {
	return h.rules.Phase == play.Counting && h.rules.Age < play.Counting.Length()/2
}

func (h *hide) Beat(v core.View) bool {
	r := h.rules
	r.Beat()
	h.finished.follow(h.toy, r.Done())
	goal := min(max(hideSites[r.Mark].x-Side/2, 0), landscape.Width-Side)
	switch {
	case r.Phase == play.Leaving || h.peeking():
	case v.Settings.ReducedMotion || r.Phase == play.Counting || math.Abs(goal-h.camera) < 2:
		h.camera = goal
	default:
		h.camera += 0.4 * (goal - h.camera)
	}
	if s, shows := h.interlude(); shows {
		s.sound(h.toy)
	}
	if r.Phase == play.Seeking || r.Phase == play.Finding {
		for site := range r.Sites {
			if math.Abs(hideSites[site].x-hideSites[r.Mark].x) < Side/2 { // only what is near is heard
				h.cover(site).sound(h.toy)
			}
		}
	}
	return r.Phase != play.Over
}

func (h *hide) Act(action input.Action) {
	if b, ok := buttonOf(action); ok {
		h.press(b)
	}
}

func (h *hide) press(b pet.Button) {
	r, was := h.rules, h.rules.Mark
	if b == pet.Middle {
		r.Search()
	} else if r.Look(was + int(b-pet.Middle)); r.Mark != was {
		h.toy.Sound("toy/move")
	}
}

// Point searches the cover that is pressed. Anywhere else, a press counts as the button that is drawn nearest.
func (h *hide) Point(x, y float64, how Pointing) {
	if how != Pressed {
		return
	}
	for i, site := range hideSites {
		if math.Abs(x+h.camera-site.x) < coverReach && math.Abs(y-site.y+site.middle) < coverReach {
			h.rules.Look(i)
			h.rules.Search()
			return
		}
	}
	h.press(keyUnder(x))
}

// interlude is what happens apart from the covers, if anything does.
func (h *hide) interlude() (s skit, shows bool) {
	pose, shows := map[play.Phase]string{play.Leaving: "leave", play.Counting: "count", play.Closing: "won", play.Over: "won"}[h.rules.Phase]
	return skit{hideGame, pose, h.rules.Age}, shows
}

func (h *hide) cover(site int) skit {
	r := h.rules
	at := r.Sites[site]
	s := skit{id: "hide_" + string(at.Cover), pose: "empty"}
	switch age, rustles := r.Rustle(site); {
	case site == r.Hideout && r.Phase == play.Finding:
		s.pose, s.age = "found", r.Age
	case site == r.Hideout && h.peeking():
		s.pose, s.age = "found", play.Finding.Length()
	case site == r.Hideout && r.Phase == play.Counting:
		s.pose = "hidden"
	case site == r.Hideout:
		s.pose, s.age = "hidden", r.Tell()
	case at.Searched:
		s.pose, s.age = "surprise", at.Since
	case rustles:
		s.age = age
	}
	return s
}

func (h *hide) covers(v core.View) (all []vector.Placed) {
	r := h.rules
	rgb, amount := landscape.Now(v).Shade()
	for i := range r.Sites {
		if site := hideSites[i]; math.Abs(site.x-h.camera-Side/2) < Side/2+coverSight {
			cover := h.cover(i).acted(v)
			if r.Sites[i].Cover == play.Thing {
				cover.Subject = cast.Thing.Idle(r.Thing)
			}
			shaded := vector.Tinted{Picture: vector.Zoomed{Picture: cover, Zoom: coverZoom}, RGB: rgb, Amount: amount}
			all = append(all, vector.Placed{Picture: shaded, X: site.x, Y: site.y})
		}
	}
	return all
}

func (h *hide) Screen(v core.View) Screen {
	r := h.rules
	s := Screen{Camera: h.camera}
	s.Title, s.Hint = h.words(v.Fox.Name)
	interlude, _ := h.interlude()
	found := r.Round
	switch r.Phase {
	case play.Leaving, play.Closing, play.Over:
		s.Pictures = []vector.Placed{{Picture: interlude.acted(v), X: h.camera + Side/2, Y: pupilY}}
	case play.Counting:
		s.Pictures, s.Overlay = h.covers(v), h.eyelids(v)
	case play.Seeking:
		site := hideSites[r.Mark]
		s.Pictures = append(h.covers(v), mark("sights", 1, site.x, site.y-site.middle))
		if r.Hint() == play.Giveaway {
			s.Bob[h.way()] = true
		}
		s.Overlay = keyMarks(s.Bob)
	default:
		s.Pictures = h.covers(v)
	}
	if r.Phase == play.Finding || r.Played() {
		found++
	}
	s.Overlay = append(s.Overlay, printMarks(found)...)
	return s
}

// eyelids shut over the screen while the player counts. Paws are heard in the dark.
func (h *hide) eyelids(v core.View) []vector.Placed {
	age := h.rules.Age
	lids := skit{hideGame, "lids", min(age, play.Counting.Length()-1-age, lidBeats)}
	all := []vector.Placed{{Picture: lids.shown(v)}}
	if lids.age == lidBeats {
		steps := skit{hideGame, "steps_" + strconv.Itoa(h.rules.Round+1), age - lidBeats}
		all = append(all, vector.Placed{Picture: steps.shown(v), X: Side / 2, Y: 270})
	}
	return all
}

// way is the button that leads to the fox.
func (h *hide) way() pet.Button {
	return pet.Middle + pet.Button(min(max(h.rules.Hideout-h.rules.Mark, -1), 1))
}

func (h *hide) words(name string) (title, hint string) {
	r := h.rules
	with := lang.With{"Name": name}
	say := func(key string) string { return lang.Say("hide."+key, with) }
	switch r.Phase {
	case play.Leaving:
		return say("title"), say("leave")
	case play.Counting:
		return say("count_" + strconv.Itoa(1+3*r.Age/play.Counting.Length())), say("round_" + strconv.Itoa(r.Round+1))
	case play.Seeking:
		return say("where"), say(h.hint())
	case play.Finding:
		return say("found"), say(string(r.Sites[r.Hideout].Cover) + ".found")
	}
	return say("won"), say("end_" + strconv.Itoa(1+int(h.toy.Seed%3)))
}

// hint is the key of what the seeker is told.
func (h *hide) hint() string {
	r := h.rules
	if at := r.Sites[r.Mark]; at.Searched && at.Since < surpriseBeats {
		return string(at.Cover) + ".surprise"
	}
	switch r.Hint() {
	case play.NoHint:
		return "how"
	case play.Warmth:
		return [...]string{"hot", "warm", "cool", "cold"}[min(max(r.Hideout-r.Mark, r.Mark-r.Hideout), 3)]
	}
	return "giggle_" + buttonNames[h.way()]
}
