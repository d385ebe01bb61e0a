package cli

import (
	"encoding/json"
	"fmt"
	"io"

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
}

func status(out io.Writer, c call) error {
	game, err := save.Peek(c.DataDir)
	if err != nil {
		return err
	}
	v := pet.New(c.Tuning, 0).View()
	v.Name = "" // no fox has been named until there is a save
	if snapshot, ok := game.Foxes[pet.Classic]; ok {
		fox, err := pet.Restore(snapshot, c.Tuning)
		if err != nil {
			return err
		}
		v = fox.View()
	}
	if c.json {
		encoder := json.NewEncoder(out)
		encoder.SetEscapeHTML(false)
		return encoder.Encode(report{v.Name, v.Pace, v.State, v.Weather, v.Stage, v.Nights})
	}
	_, err = fmt.Fprintln(out, words.Summary(v))
	return err
}
