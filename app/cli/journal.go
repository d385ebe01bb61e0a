package cli

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"time"

	"foxling/app/words"
	"foxling/pet"
	"foxling/pet/meadow"
)

// line is what journal --json prints for each entry.
type line struct {
	Date  string           `json:"date"`
	Kind  meadow.EntryKind `json:"kind"`
	ID    string           `json:"id"`
	First bool             `json:"first"`
	Text  string           `json:"text"`
}

func journal(out io.Writer, c call) error {
	c.Pace = pet.Companion
	seen, err := peek(c)
	if err != nil || seen.Year() == nil {
		return err
	}
	var text bytes.Buffer
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	for _, e := range seen.Year().Journal {
		l := line{e.Date.Format(time.DateOnly), e.Kind, e.ID, e.First, words.Entry(e)}
		switch {
		case c.json:
			_ = encoder.Encode(l) // strings and a bool, into memory
		case l.First:
			fmt.Fprintln(&text, l.Date, "*", l.Text)
		default:
			fmt.Fprintln(&text, l.Date, " ", l.Text)
		}
	}
	_, err = text.WriteTo(out)
	return err
}
