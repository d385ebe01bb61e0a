package play

import (
	"fmt"
	"slices"
	"testing"
)

func (h *Hide) seek() {
	for h.Phase != Seeking {
		h.Beat()
	}
}

// eachRound shows every round of a game as the seeking begins.
func eachRound(h *Hide, see func()) {
	for range Rounds {
		h.seek()
		see()
		h.Look(h.Hideout)
		h.Search()
	}
}

func TestGamesDifferAndUseEveryCover(t *testing.T) {
	const seeds = 60
	used, played := map[Cover]bool{}, map[string]bool{}
	for seed := range uint64(seeds) {
		h, game := NewHide(seed, []string{"drum"}), ""
		eachRound(h, func() {
			used[h.Sites[h.Hideout].Cover] = true
			game += fmt.Sprint(h.Sites[h.Hideout].Cover, h.Hideout)
		})
		played[game] = true
	}
	covers := 0
	for _, round := range tuning().Hide.Rounds {
		covers += len(round.Covers)
	}
	if len(used) != covers || len(used) < 10 || len(played) < seeds-3 {
		t.Errorf("%d games differ, and use %d covers of %d", len(played), len(used), covers)
	}
}

func TestTheFoxIsNeverWhereThePlayerLooksFirstAndNoCoverStandsTwice(t *testing.T) {
	for seed := range uint64(200) {
		h := NewHide(seed, nil)
		eachRound(h, func() {
			var covers []Cover
			for _, site := range h.Sites {
				if site.Cover == "" || site.Cover == Thing || slices.Contains(covers, site.Cover) {
					t.Fatalf("seed %d, with nothing out, has %v", seed, h.Sites)
				}
				covers = append(covers, site.Cover)
			}
			if h.Hideout == h.Mark || h.Sites[h.Hideout].Decoy {
				t.Fatalf("seed %d hides at %d of %v", seed, h.Hideout, h.Sites)
			}
		})
	}
}

func TestEachRoundHasMoreDecoysAndFewerTells(t *testing.T) {
	h, decoysBefore, tellsBefore := NewHide(1, nil), 0, 1000
	eachRound(h, func() {
		decoys, tells := 0, 0
		for site := range h.Sites {
			if _, rustles := h.Rustle(site); rustles {
				decoys++
			}
		}
		for h.Hint() == NoHint {
			h.Beat()
			tells += min(h.Tell(), 1)
		}
		if decoys <= decoysBefore || tells >= tellsBefore || tells == 0 {
			t.Errorf("round %d has %d decoys and %d beats of tells", h.Round+1, decoys, tells)
		}
		decoysBefore, tellsBefore = decoys, tells
	})
}

func TestAWrongGuessCostsNothingAndBringsAWarmerHint(t *testing.T) {
	h := NewHide(1, nil)
	h.seek()
	for _, want := range []Hint{Warmth, Direction, Giveaway, Giveaway} {
		if h.Search(); h.Hint() != want || h.Phase != Seeking || !h.Sites[h.Mark].Searched {
			t.Errorf("it is %s with hint %d, want %d", h.Phase, h.Hint(), want)
		}
	}
}
