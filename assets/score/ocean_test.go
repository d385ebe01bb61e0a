package score

import (
	"strings"
	"testing"
)

func TestTheOceanLoopsItsMusicAndNotItsEffects(t *testing.T) {
	for names, loop := range map[string]bool{
		"menu pond river reef lake moon endless lost won":                            true,
		"eat eat2 eat3 eaten tier pounce catch miss ready warn win knock sting dart": false,
	} {
		for name := range strings.FieldsSeq(names) {
			if p, err := Find(Cue("ocean/" + name)); err != nil {
				t.Error(err)
			} else if p.loop != loop {
				t.Errorf("ocean/%s loops: %v", name, p.loop)
			}
		}
	}
}
