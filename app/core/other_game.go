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

func (c *Core) summaryOf(s pet.Saved) GameSummary {
	if companion, has := s.Foxes[pet.CompanionID]; has && (companion.State != pet.Egg || s.Meadow.Days > 0) {
		s.Shown = pet.CompanionID
	}
	household, err := pet.NewHousehold(s, c.options.Tuning, c.options.Seed)
	if err != nil {
		return GameSummary{}
	}
	return GameSummary{household.Shown().View(), s.Meadow.Acorns}
}

// GameSummary is that of the game that is played.
func (c *Core) GameSummary() GameSummary { return c.summaryOf(c.household.Saved()) }

// followFolder sets aside a game that the wall clock has replaced, and queues a notice for each of the folder's.
func (c *Core) followFolder() {
	if replaced, ok := c.household.TakeReplaced(); ok {
		c.folder.SetAsideForClock(c.game(replaced))
	}
	repairs := c.folder.Notices()
	if slices.Equal(repairs, c.repairs) {
		return
	}
	for i, n := range slices.Backward(c.notices) {
		if n.Kind == Repaired && !slices.ContainsFunc(repairs, n.Repair.Same) {
			c.drop(i)
		}
	}
	for _, repair := range repairs {
		if slices.ContainsFunc(c.repairs, repair.Same) {
			continue
		}
		n := Notice{Kind: Repaired, Repair: repair}
		if repair.File != "" {
			if other, err := c.folder.ReadAside(repair); err == nil {
				n.Other = new(c.summaryOf(other.Saved))
			}
		}
		c.queueNotice(n)
	}
	c.repairs = repairs
}

// PlayOther answers a notice that offers another game by going over to it. The one played so far is set aside.
type PlayOther struct{ *Notice }

func (p PlayOther) run(c *Core) {
	err := c.swapGame(p.Repair)
	DismissNotice(p).run(c)
	if err != nil {
		c.queueNotice(Notice{Kind: SwapFails, Cause: err})
		return
	}
	c.withdrawCompanionsNotices()
	c.tellOfFox(c.household.Tick(c.outside(c.lastTick)))
	c.tell(PaceChanged)
	c.tell(MeadowChanged)
}

// swapGame changes nothing unless the other game can be read, and this one has been set aside.
func (c *Core) swapGame(offer save.Notice) error {
	other, err := c.folder.ReadAside(offer)
	if err != nil {
		return err
	}
	if _, err := c.folder.SetAside(c.game(c.household.Saved())); err != nil {
		return err
	}
	if companion, has := other.Foxes[pet.CompanionID]; has {
		companion.Clock.Strict = false // nobody could care for it while it was set aside
		other.Foxes[pet.CompanionID] = companion
	}
	return c.resume(other, c.lastTick)
}
