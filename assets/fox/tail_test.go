package fox

import "testing"

func TestEachTailHasItsOwnDrawingsWithRingsFlameAndMudToFit(t *testing.T) {
	for id, v := range tailVariants() {
		for _, part := range []string{raisedTail, curledTail, plume} {
			if v.Parts[part] == "" {
				t.Errorf("%s has no %s", id, part)
			}
			for _, mark := range []string{part + "-rings", part + "-flame", mud[part+"-marks"]} {
				if v.Instead[mark] == "" {
					t.Errorf("%s has nothing in place of %s", id, mark)
				}
			}
		}
	}
}
