package play

import (
	"slices"
	"testing"
)

// inTub presses and waits until there is mud to scrub, and tells the excuses.
func inTub(seed uint64) (b *Bath, excuses []string) {
	for b = NewBath(seed); b.Phase != Scrubbing; b.Beat() {
		if b.Press(); b.Phase == Refusing && b.Age == 0 {
			excuses = append(excuses, b.Excuse)
		}
	}
	return b, excuses
}

func TestABathHasItsOwnExcusesAndFoams(t *testing.T) {
	seen := map[string]bool{}
	for seed := range uint64(30) {
		b, met := inTub(seed)
		for b.Phase == Scrubbing {
			if b.Press(); b.Foam != "" && !slices.Contains(met, b.Foam) {
				met = append(met, b.Foam)
			}
		}
		if len(met) != 5 || met[0] == met[1] {
			t.Errorf("seed %d has %v, want two excuses and three foams", seed, met)
		}
		for _, id := range met {
			seen[id] = true
		}
	}
	if want := len(tuning().Bath.Excuses) + len(tuning().Bath.Foams); len(seen) != want {
		t.Errorf("%d of %d were seen", len(seen), want)
	}
}

func TestStrokesCleanOnlyThePatchThatTheyAreOver(t *testing.T) {
	b, _ := inTub(1)
	patch := b.Sponge
	if b.Stroke(patch, tuning().Bath.Stroke/2) || b.Mud(patch) != 1 {
		t.Error("half a stroke took mud off")
	}
	for range 100 {
		b.Stroke(patch, tuning().Bath.Stroke)
	}
	if b.Mud(patch) != 0 || b.Mud(b.Sponge) != 1 || b.Phase != Scrubbing {
		t.Errorf("it is %s with %v left, and %v under the sponge", b.Phase, b.Mud(patch), b.Mud(b.Sponge))
	}
}
