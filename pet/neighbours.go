package pet

import (
	"cmp"
	"context"

	"foxling/pet/meadow"
)

// The visitors' requests and meetings. The fox is in their scenes, so there must be one, but it may be hungry, asleep or away.

// Oblige meets a visitor's request that is ready, and so tells its chapter.
func (f *Fox) Oblige(a meadow.Answer) []Event { return f.answer(oblige, a) }

func (f *Fox) accepted(_ context.Context, with ...any) bool {
	return f.household.meadow.Accepts(with[0].(meadow.Answer))
}

func (f *Fox) oblige(a meadow.Answer) { f.household.meadow.Oblige(a, f.Portrait()) }

func (f *Fox) watchMeeting() { f.household.meadow.Watch(f.Portrait()) }

// Pursue takes the next step of a way to meet a request, unless that is for the garden or the map.
func (f *Fox) Pursue(w meadow.Way) []Event {
	switch m := f.household.meadow; w.Step {
	case meadow.StepCook:
		return f.Cook(meadow.RecipeOf(w.Of))
	case meadow.StepPutOut:
		m.Exhibit(w.Of)
	case meadow.StepPutOn:
		return f.PutOn(meadow.SlotOf(w.Of), w.Of)
	case meadow.StepTeach:
		return f.Begin(Activity{Teaching, w.Of})
	case meadow.StepBuy:
		m.Buy(w.With)
	case meadow.StepPlay:
		return f.Begin(Activity{Gaming, w.Of})
	case meadow.StepNone, meadow.StepRipen, meadow.StepGrow, meadow.StepTravel:
	}
	return nil
}

// takeRequest meets a request, with the first of any choice, or else takes its next step.
func (f *Fox) takeRequest(l Line) []Event {
	if l.Way.Step != meadow.StepNone {
		return f.Pursue(l.Way)
	}
	r, _ := f.household.meadow.View().RequestOf(l.ID)
	return f.Oblige(meadow.Answer{Visitor: l.ID, Choice: cmp.Or(r.Choices...)})
}

// tellFeats tells the meadow of the companion's tricks, and of the stars that have been won.
func (h *Household) tellFeats() {
	feats := meadow.Feats{Starred: h.starred()}
	if c := h.companion(); c != nil {
		for i, l := range c.now.Bond.lessons() {
			if l.Known {
				feats.Known[i] = string(l.Trick)
			} else if l.Open {
				feats.Teachable[i] = string(l.Trick)
			}
		}
	}
	h.meadow.SetFeats(feats)
}
