package pet

import (
	"context"
	"slices"
)

// Petting, tricks and the ball. They change the bond and what the player has
// found out, and nothing else.

// Pet strokes the fox, or its egg or grave.
func (f *Fox) Pet(spot Spot) []Event { return f.answer(stroke, spot) }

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
}

func (f *Fox) fetch() {
	f.tell(BallThrown)
	f.bondByPlay(f.household.tuning.Companion.Bond.Fetch)
}

func (f *Fox) onTheFox(_ context.Context, with ...any) bool {
	return slices.Contains(Spots, with[0].(Spot))
}

func (f *Fox) classic(context.Context, ...any) bool   { return f.now.Pace == Classic }
func (f *Fox) companion(context.Context, ...any) bool { return f.now.Pace == Companion }

func (f *Fox) learnt(_ context.Context, with ...any) bool {
	i := slices.Index(tricks[:], with[0].(Trick))
	return i >= 0 && f.now.Bond.lessons()[i].Known
}

func (f *Fox) notLearnt(ctx context.Context, with ...any) bool { return !f.learnt(ctx, with...) }
