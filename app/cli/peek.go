package cli

import (
	"time"

	"foxling/app/core"
	"foxling/app/save"
	"foxling/pet"
)

// peeked is the saved family, caught up in memory only.
type peeked struct {
	*pet.Family
	world pet.Outside
	saved bool // the fox that is shown is in the save
}

// fox has no name until it is in a save.
func (p peeked) fox() pet.View {
	v := p.View()
	if !p.saved {
		v.Name = ""
	}
	return v
}

func peek(c call) (peeked, error) {
	game, err := save.Peek(c.DataDir)
	if err != nil {
		return peeked{}, err
	}
	family, err := pet.NewFamily(game.Saved, c.Tuning, 0)
	if err != nil {
		return peeked{}, err
	}
	family.Show(c.Pace)
	family.Earned(core.EarnedBy(game.Records))
	settings := save.PeekSettings(c.DataDir)
	now := time.Now()
	south := settings.South(core.Hemisphere(game, now))
	world := pet.Outside{Now: now, Slept: true, Bedtime: settings.BedtimeAfterMidnight(), Strict: settings.Strict, South: south}
	family.TickCopy(world, core.SaveEvery+core.SleepGap)
	_, saved := game.Foxes[family.View().Pace]
	return peeked{family, world, saved}, nil
}
