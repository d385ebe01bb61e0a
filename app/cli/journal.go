package cli

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"strings"
	"time"
	"unicode"

	"github.com/spf13/cobra"

	"foxling/app/core"
	"foxling/app/words"
	"foxling/pet"
	"foxling/pet/meadow"
)

func init() {
	addCommand(func(c *call) *cobra.Command {
		return c.withJSON(&cobra.Command{Use: "journal", Short: "Print the companion's journal, with * at each first time", Args: cobra.NoArgs, RunE: c.onFolder(journal)})
	})
}

// line is what journal --json prints for each entry.
type line struct {
	Date   string           `json:"date"`
	Kind   meadow.EntryKind `json:"kind"`
	ID     string           `json:"id"`
	Others []string         `json:"others,omitempty"`
	First  bool             `json:"first"`
	Text   string           `json:"text"`
}

func journal(out io.Writer, c call) error {
	v, err := core.Peek(c.DataDir, pet.Companion, c.Tuning, time.Now())
	if err != nil {
		return err
	}
	var text bytes.Buffer
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	for _, e := range meadow.Lines(v.Meadow.Journal) {
		l := line{e.Date.Format(time.DateOnly), e.Kind, e.ID, e.Others, e.First, withoutControls(words.JournalLine(e))}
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

// withoutControls makes a line safe for a terminal. Loading does not check the names of guests, or those in the journal.
func withoutControls(line string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) {
			return -1
		}
		return r
	}, line)
}
