package words

import (
	"foxling/assets/lang"
	"foxling/pet"
)

// RelativeSays is what one of the family answers to a click, while the companion is in some state.
func RelativeSays(t pet.Temperament, asleep bool, companion pet.State) string {
	switch {
	case asleep:
		return lang.Say("family_life.says.asleep")
	case companion == pet.Dead:
		return lang.Say("family_life.says.grieving")
	case companion == pet.Egg:
		return lang.Say("family_life.says.waiting")
	}
	return lang.Say("family_life.says." + string(t))
}
