package cli

import (
	"encoding/json"
	"fmt"
	"io"

	"foxling/app/words"
	"foxling/pet"
	"foxling/pet/meadow"
)

// report is what status --json prints.
type report struct {
	Name    string        `json:"name"`
	Pace    pet.Pace      `json:"pace"`
	State   pet.State     `json:"state"`
	Weather pet.Weather   `json:"weather"`
	Stage   pet.Stage     `json:"stage"`
	Nights  int           `json:"nights"`
	Coat    pet.Coat      `json:"coat"`
	Bond    int           `json:"bond"` // in points
	Place   pet.Place     `json:"place"`
	Acorns  int           `json:"acorns"`
	Season  meadow.Season `json:"season"`
}

func status(out io.Writer, c call) error {
	seen, err := peek(c)
	if err != nil {
		return err
	}
	v := seen.fox()
	if c.json {
		acorns, season := 0, meadow.SeasonOn(seen.world.Now, seen.world.South)
		if y := seen.Year(); y != nil {
			acorns, season = y.Acorns, y.Season
		}
		if v.State == pet.Travelling {
			v.State = pet.Idle // scripts know nine states, and the place tells the rest
		}
		encoder := json.NewEncoder(out)
		encoder.SetEscapeHTML(false)
		return encoder.Encode(report{v.Name, v.Pace, v.State, v.Weather, v.Stage, v.Nights, v.Coat, v.Bond, v.Place, acorns, season})
	}
	_, err = fmt.Fprintln(out, words.Summary(v))
	return err
}
