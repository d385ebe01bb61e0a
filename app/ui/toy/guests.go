package toy

import (
	"math"
	"slices"

	"foxling/app/core"
	"foxling/app/scene/landscape"
	"foxling/app/words"
	"foxling/assets/lang"
	meadowart "foxling/assets/meadow"
	"foxling/assets/score"
	"foxling/pet"
	"foxling/pet/meadow"
)

// clickSpot answers a click at a place in the wide meadow, if a guest, a trace or a thing is there.
func (t *Toy) clickSpot(x, y float64) bool {
	v := t.core.View()
	for spot, ground := range meadowart.Spots {
		if math.Abs(x-ground.X) > 62 || y > ground.Y+22 || y < ground.Y-110 {
			continue
		}
		guest, here := landscape.GuestOn(spot, v.Meadow.Guests)
		trace, left := landscape.GuestOn(spot, v.Meadow.Traces)
		switch {
		case here:
			t.screen.sayAtLength(words.Hello(guest))
			t.core.Send(core.Greet(spot))
			t.fox.Sound("year/greet")
			t.fox.goTo(spot, v.Fox)
		case left:
			t.screen.sayAtLength(lang.Say("visitor."+trace.ID+".name"), lang.Say("visitor."+trace.ID+".trace"))
			t.core.Send(core.Tidy{})
		case v.Meadow.Out[spot] != "":
			t.core.Send(core.PlayWith(v.Meadow.Out[spot]))
			t.fox.goTo(spot, v.Fox)
		default:
			continue
		}
		return true
	}
	return false
}

// hearEntry tells of a new entry in the journal, and has the fox go to meet a newcomer.
func (t *Toy) hearEntry(e meadow.Entry, v core.View) {
	switch e.Kind {
	case meadow.EntryGrowth, meadow.EntryBond, meadow.EntryMonth, meadow.EntryHatch: // the fox acts those out
	case meadow.EntryThing:
		t.firstPlay = &e
	default:
		t.announce(e)
		for _, guest := range v.Meadow.Guests {
			if _, _, busy := t.fox.Doing(); !busy && (guest.ID == e.ID || e.Kind == meadow.EntryElder && guest.ID == meadow.ElderID) {
				t.fox.goTo(guest.Spot, v.Fox)
			}
		}
	}
}

// showFirstPlay sends the fox to a thing of which the journal has told already, and says so once it is there or cannot go.
func (t *Toy) showFirstPlay(v core.View) {
	if t.firstPlay == nil {
		return
	}
	spot := slices.Index(v.Meadow.Out[:], t.firstPlay.ID)
	if _, _, busy := t.fox.Doing(); spot < 0 || v.Fox.State != pet.Idle || t.fox.playingAt(spot) {
		t.announce(*t.firstPlay)
		t.firstPlay = nil
	} else if !busy {
		t.fox.goTo(spot, v.Fox)
	}
}

func (t *Toy) announce(e meadow.Entry) {
	if t.fox.meadow == nil {
		return
	}
	title, cue := "", score.Cue("year/visitor")
	if e.First {
		title, cue = lang.Say("toy.first"), "year/first"
	}
	t.screen.sayAtLength(title, words.Entry(e))
	t.fox.Sound(cue)
}
