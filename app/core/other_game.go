package core

import (
	"slices"

	"foxling/app/save"
	"foxling/pet"
)

// GameSummary tells enough of a game to choose between two.
type GameSummary struct {
	Fox    pet.View // the companion, or the classic fox of a game without one
	Acorns int
}

func (h *Home) summaryOf(s pet.Saved) GameSummary {
	if companion, has := s.Foxes[pet.CompanionID]; has && (companion.State != pet.Egg || s.Year.Days > 0) {
		s.Shown = pet.CompanionID
	}
	household, err := pet.NewHousehold(s, h.options.Tuning, h.options.Seed)
	if err != nil {
		return GameSummary{}
	}
	return GameSummary{household.Shown().View(), s.Year.Acorns}
}

// GameSummary is that of the game that is played.
func (h *Home) GameSummary() GameSummary { return h.summaryOf(h.household.Saved()) }

// followFolder sets aside a game that the wall clock has replaced, and queues a notice for each of the folder's.
func (h *Home) followFolder() {
	if replaced, ok := h.household.TakeReplaced(); ok {
		h.folder.SetAsideForClock(h.game(replaced))
	}
	repairs := h.folder.Notices()
	if slices.Equal(repairs, h.repairs) {
		return
	}
	for i, n := range slices.Backward(h.notices) {
		if n.Kind == Repaired && !slices.ContainsFunc(repairs, n.Repair.Same) {
			h.drop(i)
		}
	}
	for _, repair := range repairs {
		if slices.ContainsFunc(h.repairs, repair.Same) {
			continue
		}
		n := Notice{Kind: Repaired, Repair: repair}
		if repair.File != "" {
			if other, err := h.folder.ReadAside(repair); err == nil {
				n.Other = new(h.summaryOf(other.Saved))
			}
		}
		h.queueNotice(n)
	}
	h.repairs = repairs
}

// PlayOther answers a notice that offers another game by going over to it. The one played so far is set aside.
type PlayOther struct{ *Notice }

func (p PlayOther) run(h *Home) {
	err := h.swapGame(p.Repair)
	Seen(p).run(h)
	if err != nil {
		h.queueNotice(Notice{Kind: SwapFails, Cause: err})
		return
	}
	h.withdrawCompanionsNotices()
	h.tellOfFox(h.household.Tick(h.outside(h.lastTick)))
	h.tell(PaceChanged)
	h.tell(YearChanged)
}

// swapGame changes nothing unless the other game can be read, and this one has been set aside.
func (h *Home) swapGame(offer save.Notice) error {
	other, err := h.folder.ReadAside(offer)
	if err != nil {
		return err
	}
	if _, err := h.folder.SetAside(h.game(h.household.Saved())); err != nil {
		return err
	}
	if companion, has := other.Foxes[pet.CompanionID]; has {
		companion.Clock.Strict = false // nobody could care for it while it was set aside
		other.Foxes[pet.CompanionID] = companion
	}
	return h.resume(other, h.lastTick)
}
