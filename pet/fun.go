package pet

import (
	"context"
	"slices"
)

// Petting, tricks and the ball. They change the bond and what the player has
// found out, and nothing else.

// Pet strokes the fox, or its egg or grave, and returns what came of it.
func (f *Family) Pet(spot Spot) []Event { return f.shown.answer(stroke, spot) }

// AskTrick asks for a trick, and returns what came of it.
func (f *Family) AskTrick(t Trick) []Event { return f.shown.answer(askTrick, t) }

// Throw throws the ball, and returns what came of it.
func (f *Family) Throw() []Event { return f.shown.answer(throw) }

func (f *fox) bePetted(spot Spot) {
	favourite := lives(f.now.State) && spot == f.now.Nature.Spot
	f.now.Nature.SpotFound = f.now.Nature.SpotFound || favourite
	f.events = append(f.events, Event{Kind: Petted, Spot: spot, Favourite: favourite})
	if t := f.tuning.Companion.Bond; favourite {
		f.bondByPlay(t.FavouriteStroke)
	} else {
		f.bondByPlay(t.Stroke)
	}
}

func (f *fox) doTrick(t Trick) {
	f.events = append(f.events, Event{Kind: DidTrick, Trick: t})
	f.bondByPlay(f.tuning.Companion.Bond.Trick)
}

func (f *fox) fetch() {
	f.tell(BallThrown)
	f.bondByPlay(f.tuning.Companion.Bond.Fetch)
}

func (f *fox) onTheFox(_ context.Context, with ...any) bool {
	return slices.Contains(Spots, with[0].(Spot))
}

func (f *fox) classic(context.Context, ...any) bool   { return f.now.Pace == Classic }
func (f *fox) companion(context.Context, ...any) bool { return f.now.Pace == Companion }

func (f *fox) learnt(_ context.Context, with ...any) bool {
	i := slices.Index(tricks[:], with[0].(Trick))
	return i >= 0 && f.now.Bond.lessons()[i].Known
}

func (f *fox) notLearnt(ctx context.Context, with ...any) bool { return !f.learnt(ctx, with...) }
