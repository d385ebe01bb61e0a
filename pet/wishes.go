package pet

import (
	"context"
	"slices"
	"time"

	"foxling/pet/meadow"
)

// Wishes lists today's. One for a trip fades once there is no time left for it.
func (f *Fox) Wishes() []meadow.Wanted {
	if !f.resident() || !f.up() {
		return nil
	}
	all := f.household.meadow.View().Wishes
	if i := slices.IndexFunc(all, func(w meadow.Wanted) bool {
		return w.For == meadow.WantPlace && !w.Granted && f.backTooLate(context.Background(), meadow.Plan{To: w.Subject})
	}); i >= 0 {
		return slices.Delete(slices.Clone(all), i, i+1)
	}
	return all
}

// Grant does whatever one of today's wishes asks for, by its id. A lesson, a bath or a game is only begun, and grants it at its end.
func (f *Fox) Grant(id string) []Event {
	i := slices.IndexFunc(f.household.meadow.View().Wishes, func(w meadow.Wanted) bool { return w.ID == id && !w.Granted })
	if i < 0 || !f.resident() {
		return nil
	}
	switch w := f.household.meadow.View().Wishes[i]; w.For {
	case meadow.WantPlace:
		return f.answer(setOff, f.household.meadow.View().Bundle(w.Subject))
	case meadow.WantLesson:
		return f.Begin(Activity{Kind: Teaching})
	case meadow.WantBath:
		return f.Begin(Activity{Kind: Bathing})
	case meadow.WantHide:
		return f.Begin(Activity{Kind: Hiding})
	case meadow.WantGame:
		return f.Begin(Activity{Kind: Gaming, ID: w.Subject})
	case meadow.WantTreat:
		return f.answer(wishedTreat, w.Subject)
	default:
		return f.answer(grant, w)
	}
}

// Played grants a wish for that minigame.
func (f *Fox) Played(game string) []Event {
	return f.answer(scored, meadow.Wanted{For: meadow.WantGame, Subject: game})
}

// grant makes what a wish asks for so.
func (f *Fox) grant(w meadow.Wanted) {
	switch m := f.household.meadow; w.For {
	case meadow.WantWeather:
		if string(f.now.Weather) != w.Subject {
			f.switchWeather()
		}
	case meadow.WantWear:
		m.PutOn(meadow.SlotOf(w.Subject), w.Subject)
	case meadow.WantFriend:
		m.Invite(w.Subject)
	}
	f.please(w)
}

// please grants today's wish for what has just been done, if there is one, and reports whether.
func (f *Fox) please(with meadow.Wanted) bool {
	granted := f.resident() && f.household.meadow.Grant(with.For, with.Subject, f.Portrait())
	if granted {
		f.raiseBond(f.household.tuning.Companion.Bond.Wish)
	}
	return granted
}

func (f *Fox) bePleased(with meadow.Wanted) { f.please(with) }

// offer tells the chart of something that the player can do in any state, and that a fox which is free may have wished for.
func (f *Fox) offer(want meadow.Want, subject string) {
	f.fire(wishMet, meadow.Wanted{For: want, Subject: subject})
}

// wish draws the day's wishes. A fox that wants a bath has seen to the mud.
func (f *Fox) wish() {
	f.now.Muddy = f.household.meadow.Wish(f.wisher()) || f.now.Muddy
}

func (f *Fox) fadeWishes(faded bool) {
	if f.activity = (Activity{}); f.resident() && f.household.meadow.Begun() {
		f.household.meadow.FadeWishes(faded)
	}
}

func (f *Fox) wisher() meadow.Wisher {
	shortTrip := time.Duration(f.household.tuning.Companion.Meadow.ShortTrip) * time.Hour
	return meadow.Wisher{
		Stage: string(f.stage()), Temperament: string(f.now.Nature.Temperament), Weather: string(f.now.Weather), Hatchling: f.now.Nights == 0,
		Pupil: f.now.Bond.lessonFor("").Ready, Travels: f.stage() != Kit && shortTrip < f.timeToTravel(), Trick: string(f.now.Bond.newest().Trick),
		Loves: f.now.Tastes.found().Loves, Loathes: f.now.Tastes.Loathes, FamilyDay: f.household.family.eventful(),
	}
}

// nextFeature is the one that the player should meet now, or "". None comes before a hatchling's first meal.
func (f *Fox) nextFeature() meadow.Feature {
	if m := f.household.meadow; !f.now.Unnamed && (f.now.Nights > 0 || f.now.Digesting || f.now.Care != care{}) && m.FeatureDue() {
		return m.NextFeature(f.wisher())
	}
	return ""
}

func (f *Fox) introduce(feature meadow.Feature) {
	f.household.meadow.Introduce(feature)
	f.now.Muddy = f.now.Muddy || feature == meadow.Bath
	f.events = append(f.events, Event{Kind: Introduced, Feature: feature})
}
