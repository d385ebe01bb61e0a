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
		guest, here := landscape.GuestOn(spot, v.Meadow.Guests)
		here = here && !meadow.IsFox(guest.ID) // which is not on its spot
		calling, wide, high := here && v.Meadow.Calling(guest.ID), 62.0, 110.0
		if calling { // its bubble is further out
			wide, high = 72, 136
		}
		if math.Abs(x-ground.X) > wide || y > ground.Y+22 || y < ground.Y-high {
			continue
		}
		_, left := landscape.GuestOn(spot, v.Meadow.Traces)
		switch {
		case calling:
			t.pages.Meet(guest.ID)
		case here:
			t.fox.Sound("year/greet")
			t.fox.goTo(spot, v.Fox)
			t.core.Send(core.Greet(spot))
		case left:
			t.core.Send(core.Tidy{})
		case v.Meadow.Out[spot] != "":
			t.core.Send(core.PlayWith(v.Meadow.Out[spot]))
		default:
			continue
		}
		return true
	}
	return false
}

// clickHome answers a click at a place in the wide meadow, if the den's door or a bed is there.
func (t *Toy) clickHome(x, y float64) bool {
	const doorX, doorY = 66, 218
	v := t.core.View()
	if v.Meadow.Knows(meadow.Den) && math.Abs(x-doorX) < 26 && math.Abs(y-doorY) < 32 {
		t.OpenDen()
		return true
	}
	bed, found := landscape.BedAt(v, x, y)
	if found && v.Meadow.Beds[bed].Growth == meadow.Ripe {
		t.core.Send(core.Pick(bed))
	} else if found {
		t.pages.OpenGarden()
	}
	return found
}

// hearEntry tells of a new entry in the journal, and has the fox go to meet a newcomer.
func (t *Toy) hearEntry(e meadow.Entry, v core.View) {
	switch {
	case e.Kind.FollowsDeed() && e.Kind != meadow.EntryBeds && e.Kind != meadow.EntryCompanion, t.activity != nil,
		slices.Contains([]meadow.EntryKind{meadow.EntryGrowth, meadow.EntryBond, meadow.EntryMonth, meadow.EntryHatch}, e.Kind): // the fox acts those out
	case e.Kind == meadow.EntryThing:
		if !t.pages.InBook() {
			t.firstPlay = &e
		}
	default:
		t.announce(e)
		for _, guest := range v.Meadow.Guests {
			if _, _, busy := t.fox.Doing(); !busy && guest.ID == e.ID {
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
	_, taken := landscape.GuestOn(spot, v.Meadow.Guests)
	// Its words wait for one turn of the scene, which they would cover.
	if step, frame, busy := t.fox.Doing(); spot < 0 || taken || v.Fox.State != pet.Idle || t.fox.inThing() && t.fox.use.spot == spot && frame >= min(step.Frames/2, 30) {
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
