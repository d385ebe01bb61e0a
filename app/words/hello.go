package words

import (
	"foxling/assets/lang"
	"foxling/pet/meadow"
)

// Hello is a guest's name, and what it says when it is greeted.
func Hello(g meadow.Guest) (name, line string) {
	if g.ID == meadow.ElderID {
		return g.Elder.Name, lang.Say("toy.elder")
	}
	return lang.Say("visitor." + g.ID + ".name"), lang.Say("visitor." + g.ID + ".hello")
}
