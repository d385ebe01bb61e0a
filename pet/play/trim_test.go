package play

import (
	"slices"
	"testing"
)

func TestEachPieceGoesWhereItIsPutAndNoPlaceTakesTwo(t *testing.T) {
	for _, id := range []string{"longest_night", "frost_flowers", "harvest_moon"} {
		trim := NewTrim(id, 1)
		for ; trim.Progress() < 1; trim.Beat() {
			if !trim.Waiting() {
				continue
			}
			if len(trim.Offers) != Offered {
				t.Fatalf("%s offers %v", id, trim.Offers)
			}
			want := Trimming{trim.Trying.Kind, trim.Offers[2], trim.Free()[0]}
			trim.Try(2)
			trim.Aim(want.Place)
			trim.Aim(0) // which is taken, or else is the same
			if trim.Put(); trim.Made[len(trim.Made)-1] != want {
				t.Errorf("%s has %v, want %v last", id, trim.Made, want)
			}
		}
		if trim.Grade() != Splendid {
			t.Errorf("the player's own %s has grade %d", id, trim.Grade())
		}
	}
}

func TestAPieceWithOnlyOnePlaceIsPutThereAsItIsTaken(t *testing.T) {
	trim := NewTrim("longest_night", 1)
	if trim.Take(); len(trim.Made) != 1 {
		t.Fatalf("the garland is not hung, while %s", trim.Phase)
	}
	for !trim.Waiting() {
		trim.Beat()
	}
	if trim.Take(); trim.Phase != Placing {
		t.Errorf("a bauble is taken, and it is %s", trim.Phase)
	}
}

func TestTheFoxWaitsForAPlayerWhoIsStillChoosing(t *testing.T) {
	trim := NewTrim("harvest_moon", 1)
	for beat := range 60 * BeatsPerSecond {
		if trim.Beat(); beat%(10*BeatsPerSecond) == 0 {
			trim.Step(1)
		}
	}
	if len(trim.Made) > 0 {
		t.Errorf("the fox has added %v", trim.Made)
	}
}

func TestSeedsOfferDifferentPieces(t *testing.T) {
	if a, b := NewTrim("harvest_moon", 1), NewTrim("harvest_moon", 2); slices.Equal(a.Offers, b.Offers) {
		t.Errorf("both offer %v", a.Offers)
	}
}
