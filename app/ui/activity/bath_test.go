package activity

import (
	"testing"

	"foxling/app/core"
	"foxling/app/core/coretest"
	"foxling/pet"
	"foxling/pet/meadow"
	"foxling/pet/play"
)

func readyForABath(r *coretest.Rig) bool { return r.Fox().Muddy }

// bathe scrubs with the pointer by moving it to and fro, and never presses it on the mud.
func (p *playmate) bathe(b *bath) []meadow.Deed {
	way := 1.0
	return p.playOut(b, meadow.DeedBath, func() {
		if p.fits(b.skit(), b.rules.Phase); b.rules.Foam != "" {
			p.fits(b.foam, play.Admiring)
		}
		if p.pointer && b.rules.Phase == play.Scrubbing {
			x, y := b.patchAt(p.View(), b.rules.Sponge)
			way = -way
			b.Point(x+15*way, y, Hovered)
		} else {
			p.press(b, pet.Middle)
		}
	})
}

func TestABathIsGivenOnceAndLeavesTheFoxClean(t *testing.T) {
	inEveryWay(t, readyForABath, func(t *testing.T, p *playmate) {
		p.Send(core.Begin{Kind: pet.Bathing})
		if deeds := p.bathe(NewBath(p.toy(1)).(*bath)); len(deeds) != 1 || p.Fox().Muddy {
			t.Errorf("the deeds are %v, and muddy is %v", deeds, p.Fox().Muddy)
		}
	})
}

func TestEveryExcuseFoamAndLodgerHasItsSceneWordsAndSounds(t *testing.T) {
	p := newPlaymate(t, readyForABath)
	for seed := range uint64(30) {
		b := NewBath(p.toy(seed)).(*bath)
		p.bathe(b)
		p.fits(b.lodger(), play.Closing)
	}
}
