package cli

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"slices"
	"time"

	"github.com/spf13/cobra"

	"foxling/app/core"
	"foxling/app/words"
	"foxling/assets/lang"
	"foxling/pet"
)

func init() {
	addCommand(func(c *call) *cobra.Command {
		return c.withJSON(&cobra.Command{Use: "today", Short: "Print the companion's wishes, what is ripe, and what else there is to do", Args: cobra.NoArgs, RunE: c.onFolder(today)})
	})
}

// task is what today --json prints for each line of one of taskKinds.
type task struct {
	Kind pet.LineKind `json:"kind"`
	ID   string       `json:"id"`
	Done bool         `json:"done"`
	Text string       `json:"text"`
}

// taskKinds are those that scripts can rely on.
var taskKinds = []pet.LineKind{pet.LineWish, pet.LineCrop, pet.LineRequest, pet.LineFestival, pet.LineTrip}

func today(out io.Writer, c call) error { return todayAt(out, c, time.Now()) }

func todayAt(out io.Writer, c call, now time.Time) error {
	v, lines, err := core.PeekToday(c.DataDir, c.Tuning, now)
	if err != nil {
		return err
	}
	var text bytes.Buffer
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	for _, l := range lines {
		t := task{l.Kind, l.ID, l.Done, withoutControls(words.WholeLine(l, v.Fox))}
		switch {
		case !c.json:
			fmt.Fprintln(&text, map[bool]string{false: "[ ]", true: "[x]"}[t.Done], t.Text)
		case slices.Contains(taskKinds, t.Kind):
			_ = encoder.Encode(t) // strings and a bool, into memory
		}
	}
	if len(lines) == 0 && !c.json {
		fmt.Fprintln(&text, lang.Say("today.nothing"))
	}
	_, err = text.WriteTo(out)
	return err
}
