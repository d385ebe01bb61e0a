package toy

import (
	"math"

	"foxling/app/core"
	"foxling/app/scene/landscape"
	"foxling/app/words"
	"foxling/assets/lang"
	meadowart "foxling/assets/meadow"
	"foxling/assets/score"
	"foxling/pet"
	"foxling/pet/meadow"
)

// lookAt answers a click at a place in the wide meadow, if a guest, a trace or a thing is there.
func (t *Toy) lookAt(x, y float64) bool {
	v := t.home.View()
	for spot, ground := range meadowart.Spots {
		if v.Year == nil || math.Abs(x-ground.X) > 62 || y > ground.Y+22 || y < ground.Y-110 {
			continue
		}
		guest, here := landscape.GuestOn(spot, v.Year.Guests)
		trace, left := landscape.GuestOn(spot, v.Year.Traces)
		switch {
		case here:
			t.screen.sayAtLength(words.Hello(guest))
			t.home.Send(core.Greet(spot))
			t.fox.Sound("year/greet")
		case left:
			t.screen.sayAtLength(lang.Say("visitor."+trace.ID+".name"), lang.Say("visitor."+trace.ID+".trace"))
			t.home.Send(core.Tidy(spot))
			return true
		case v.Year.Out[spot] == "":
			continue
		}
		if v.Fox.State == pet.Idle {
			t.fox.goTo(spot, v.Fox)
		}
		return true
	}
	return false
}

// hearOfYear tells of a first as it happens, and has an idle fox go to meet a newcomer.
func (t *Toy) hearOfYear(e meadow.Entry, v core.View) {
	if v.Year == nil || e.Kind == "growth" || e.Kind == "bond" || e.Kind == "month" || e.Kind == "hatch" { // the fox acts those out
		return
	}
	title, cue := "", score.Cue("year/visitor")
	if e.First {
		title, cue = lang.Say("toy.first"), "year/first"
	}
	t.screen.sayAtLength(title, words.Entry(e))
	t.fox.Sound(cue)
	for _, guest := range v.Year.Guests {
		if _, _, busy := t.fox.Doing(); (guest.ID == e.ID || guest.ID == e.Kind) && v.Fox.State == pet.Idle && !busy {
			t.fox.year = v.Year
			t.fox.goTo(guest.Spot, v.Fox)
		}
	}
}
