package activity

import (
	"testing"

	"foxling/app/core"
	"foxling/app/core/coretest"
	"foxling/pet"
	"foxling/pet/meadow"
	"foxling/pet/play"
)

func readyToHide(r *coretest.Rig) bool { return r.View().Meadow.Out != [meadow.Spots]string{} }

// seek searches every site on its way to the fox.
func (p *playmate) seek(h *hide) []meadow.Deed {
	return p.playOut(h, meadow.DeedHide, func() {
		r := h.rules
		if s, shows := h.interlude(); shows {
			p.fits(s, r.Phase)
			return
		}
		for site := range r.Sites {
			p.fits(h.cover(site), r.Phase)
		}
		if r.Sites[r.Mark].Searched {
			p.press(h, h.way())
		} else {
			p.press(h, pet.Middle)
		}
	})
}

func TestHideAndSeekIsPlayedOutOnce(t *testing.T) {
	inEveryWay(t, readyToHide, func(t *testing.T, p *playmate) {
		p.Send(core.Begin{Kind: pet.Hiding})
		if deeds := p.seek(NewHide(p.toy(1)).(*hide)); len(deeds) != 1 {
			t.Errorf("the deeds are %v", deeds)
		}
	})
}

func TestEveryCoverHasItsScenesWordsAndSounds(t *testing.T) {
	p := newPlaymate(t, readyToHide)
	out := p.View().Meadow.Out
	for seed := range uint64(40) {
		p.seek(NewHide(p.toy(seed)).(*hide))
	}
	if p.View().Meadow.Out != out {
		t.Error("the player's things have moved")
	}
}

func TestAPressOnACoverSearchesIt(t *testing.T) {
	p := newPlaymate(t, readyToHide)
	h := NewHide(p.toy(1)).(*hide)
	for h.rules.Phase != play.Seeking {
		h.Beat(p.View())
	}
	if len(h.rules.Sites) != len(hideSites) {
		t.Fatalf("the rules have %d sites, and the meadow %d", len(h.rules.Sites), len(hideSites))
	}
	site := hideSites[h.rules.Hideout]
	if h.Point(site.x-h.camera, site.y-site.middle, Pressed); h.rules.Phase != play.Finding {
		t.Errorf("it is %s", h.rules.Phase)
	}
}
