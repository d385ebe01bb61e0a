package pet

import (
	"context"
	"slices"

	"foxling/pet/meadow"
)

// Petting, tricks and the ball. They meet no need, and move no timer.

// Pet strokes the fox, or its egg or grave.
func (f *Fox) Pet(spot Spot) []Event {
	f.heed()
	f.fire(stroke, spot)
	f.offer(meadow.WantStroke, string(spot))
	return f.takeEvents()
}

// AskTrick asks for a trick.
func (f *Fox) AskTrick(t Trick) []Event { return f.answer(askTrick, t) }

// Throw throws the ball.
func (f *Fox) Throw() []Event { return f.answer(throw) }

func (f *Fox) bePetted(spot Spot) {
	favourite := lives(f.now.State) && spot == f.now.Nature.Spot
	f.now.Nature.SpotFound = f.now.Nature.SpotFound || favourite
	f.events = append(f.events, Event{Kind: Petted, Spot: spot, Favourite: favourite})
	if t := f.household.tuning.Companion.Bond; favourite {
		f.bondByPlay(t.FavouriteStroke)
	} else {
		f.bondByPlay(t.Stroke)
	}
}

func (f *Fox) doTrick(t Trick) {
	f.events = append(f.events, Event{Kind: DidTrick, Trick: t})
	f.bondByPlay(f.household.tuning.Companion.Bond.Trick)
	f.household.meadow.Did(meadow.Deed{Kind: meadow.DeedTrick, ID: string(t)})
	f.please(meadow.Wanted{For: meadow.WantTrick, Subject: string(t)})
}

func (f *Fox) fetch() {
	f.tell(BallThrown)
	f.bondByPlay(f.household.tuning.Companion.Bond.Fetch)
	f.please(meadow.Wanted{For: meadow.WantFetch})
}

func (f *Fox) onTheFox(_ context.Context, with ...any) bool {
	return slices.Contains(Spots, with[0].(Spot))
}

func (f *Fox) classic(context.Context, ...any) bool   { return f.now.Pace == Classic }
func (f *Fox) companion(context.Context, ...any) bool { return f.now.Pace == Companion }

func (f *Fox) learnt(_ context.Context, with ...any) bool {
	return f.now.Bond.lessonFor(with[0].(Trick)).Known
}

func (f *Fox) notLearnt(ctx context.Context, with ...any) bool { return !f.learnt(ctx, with...) }
