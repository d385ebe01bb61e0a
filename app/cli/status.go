package cli

import (
	"encoding/json"
	"fmt"
	"io"
	"time"

	"foxling/app/save"
	"foxling/app/words"
	"foxling/pet"
)

// report is what status --json prints.
type report struct {
	Name    string      `json:"name"`
	Pace    pet.Pace    `json:"pace"`
	State   pet.State   `json:"state"`
	Weather pet.Weather `json:"weather"`
	Stage   pet.Stage   `json:"stage"`
	Nights  int         `json:"nights"`
	Coat    pet.Coat    `json:"coat"`
}

func status(out io.Writer, c call) error {
	game, err := save.Peek(c.DataDir)
	if err != nil {
		return err
	}
	family, err := pet.NewFamily(game.Saved, c.Tuning, 0)
	if err != nil {
		return err
	}
	family.Show(c.Pace)
	settings := save.PeekSettings(c.DataDir)
	family.Tick(pet.Outside{Now: time.Now(), Slept: true, Bedtime: settings.BedtimeAfterMidnight(), Strict: settings.Strict})
	v := family.View()
	if _, saved := game.Foxes[v.Pace]; !saved {
		v.Name = "" // no fox has been named until it is in a save
	}
	if c.json {
		encoder := json.NewEncoder(out)
		encoder.SetEscapeHTML(false)
		return encoder.Encode(report{v.Name, v.Pace, v.State, v.Weather, v.Stage, v.Nights, v.Coat})
	}
	_, err = fmt.Fprintln(out, words.Summary(v))
	return err
}
