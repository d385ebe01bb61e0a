package pet

import (
	"context"
	"slices"

	"foxling/pet/meadow"
)

// Activity is something that the player and the fox do together, which takes a while. A window plays it out.
type Activity struct {
	Kind ActivityKind
	// ID is the trick of a lesson, the treat to hold out first, the festival, or the minigame. For the first two, "" is any.
	ID string
}

// ActivityKind tells activities apart.
type ActivityKind string

// The kinds of activity.
const (
	Teaching ActivityKind = "lesson"
	Bathing  ActivityKind = "bath"
	Hiding   ActivityKind = "hide"
	Festive  ActivityKind = "festival" // the game of one that the meadow has had
	Treating ActivityKind = "treat"    // it ends with GiveTreat, not Finish
	Gaming   ActivityKind = "game"     // a minigame that was wished for; it ends with a score
)

// Begin asks the fox to take part. It answers with Began, or refuses.
func (f *Fox) Begin(a Activity) []Event { return f.answer(begin, a) }

// Finish tells that the lesson, bath, hide and seek or festival's game that began last was played to its end. One that is left changes nothing.
func (f *Fox) Finish() []Event { return f.answer(playedOut) }

// against is why a fox that is free would not take part, or "".
func (f *Fox) against(a Activity) Refusal {
	m, lesson := f.household.meadow, f.now.Bond.lessonFor(Trick(a.ID))
	switch {
	case !f.resident():
		return notForClassic
	case a.Kind == Teaching && !lesson.Open:
		return noLesson
	case a.Kind == Teaching && !lesson.Ready:
		return taughtToday
	case a.Kind == Bathing && !f.now.Muddy:
		return notMuddy
	case a.Kind == Festive && !slices.Contains(m.View().Festivals, a.ID):
		return noFestival
	case a.Kind == Treating && f.treatsLeft() == 0:
		return Full
	case a.Kind == Treating && len(m.View().Pantry.Treats()) == 0:
		return Refusal(meadow.NotInPantry)
	}
	return ""
}

func (f *Fox) willing(_ context.Context, with ...any) bool {
	return f.against(with[0].(Activity)) == ""
}

func (f *Fox) unwilling(ctx context.Context, with ...any) bool { return !f.willing(ctx, with...) }

func (f *Fox) refuseActivity(a Activity) { f.refuse(f.against(a)) }

func (f *Fox) beginActivity(a Activity) {
	if a.Kind == Teaching {
		a.ID = string(f.now.Bond.lessonFor(Trick(a.ID)).Trick)
	}
	f.activity = a
	f.events = append(f.events, Event{Kind: Began, Activity: a})
}

// underWay also asks again, as the night may have come and gone meanwhile.
func (f *Fox) underWay(context.Context, ...any) bool {
	return f.activity != Activity{} && f.against(f.activity) == ""
}

func (f *Fox) finishActivity() {
	m, a := f.household.meadow, f.activity
	f.activity = Activity{}
	want := meadow.WantHide
	switch a.Kind {
	case Teaching:
		want = meadow.WantLesson
		f.teach(Trick(a.ID))
		f.household.tellFeats()
	case Bathing:
		want, f.now.Muddy = meadow.WantBath, false
		m.Did(meadow.Deed{Kind: meadow.DeedBath})
	case Hiding:
		m.Did(meadow.Deed{Kind: meadow.DeedHide})
	case Festive:
		want = ""
		m.JoinIn(a.ID, f.Portrait())
	case Treating, Gaming:
		return
	}
	f.bondByPlay(f.household.tuning.Companion.Bond.Activity)
	f.please(meadow.Wanted{For: want})
}

// Use has the fox use a furnishing that is in the den.
func (f *Fox) Use(furnishing string) []Event { return f.answer(useInDen, furnishing) }

func (f *Fox) usable(_ context.Context, with ...any) bool {
	return f.household.meadow.CanUse(with[0].(string))
}

func (f *Fox) use(furnishing string) {
	f.household.meadow.Did(meadow.Deed{Kind: meadow.DeedUse, ID: furnishing})
	f.bondByPlay(f.household.tuning.Companion.Bond.Thing)
}
