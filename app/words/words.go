// Package words says how the fox is, for the screen, screen readers and the terminal.
package words

import (
	"fmt"

	"foxling/pet"
)

var doings = map[pet.State]string{
	pet.Egg:         "is an egg",
	pet.Hatching:    "is hatching",
	pet.Idle:        "is idle and content",
	pet.Hungry:      "is hungry",
	pet.Eating:      "is eating",
	pet.Celebrating: "is celebrating",
	pet.Pooped:      "has pooped",
	pet.Asleep:      "is asleep",
	pet.Dead:        "is dead",
}

// Summary is one line, such as "Maple is hungry (3 days old, raining)".
func Summary(v pet.View) string {
	if v.Name == "" {
		return "An egg is waiting to hatch"
	}
	notes := age(v)
	if v.Weather == pet.Rain && v.State != pet.Asleep && v.State != pet.Dead {
		notes += ", raining"
	}
	if v.Paused {
		notes += ", paused"
	}
	return v.Name + " " + doings[v.State] + " (" + notes + ")"
}

// age counts a day for each night that the fox has slept through.
func age(v pet.View) string {
	switch {
	case v.State == pet.Egg || v.State == pet.Hatching:
		return "not yet hatched"
	case v.State == pet.Dead && v.Nights == 0:
		return "lived less than a day"
	case v.State == pet.Dead:
		return "lived " + Count(v.Nights, "day")
	case v.Nights == 0:
		return "hatched today"
	}
	return Count(v.Nights, "day") + " old"
}

// Count puts a number before a noun whose plural ends in s.
func Count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprintf("%d %s", n, noun)
}
