package cli

import (
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"time"

	"github.com/spf13/cobra"

	"foxling/app/core"
	"foxling/app/instance"
	"foxling/app/words"
	"foxling/pet"
	"foxling/pet/job"
	"foxling/pet/meadow"
)

func init() {
	addCommand(func(c *call) *cobra.Command {
		return c.withJSON(&cobra.Command{Use: "status", Short: "Print how the fox is, without changing anything", Args: cobra.NoArgs, RunE: c.onFolder(status)})
	})
}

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
	Job     job.State     `json:"job"`
	Code    string        `json:"code"`
}

func status(out io.Writer, c call) error {
	now := time.Now()
	seen, err := core.Peek(c.DataDir, c.Pace, c.Tuning, now)
	if err != nil {
		return err
	}
	v := seen.Fox
	if c.json {
		season := cmp.Or(seen.Meadow.Season, meadow.SeasonOn(now, seen.South))
		if v.State == pet.Travelling {
			v.State = pet.Idle // scripts know nine states, and the place tells the rest
		}
		encoder := json.NewEncoder(out)
		encoder.SetEscapeHTML(false)
		return encoder.Encode(report{v.Name, v.Pace, v.State, v.Weather, v.Stage, v.Nights, v.Coat, v.Bond, v.Place, seen.Meadow.Acorns, season, instance.JobState(c.DataDir), v.Code()})
	}
	_, err = fmt.Fprintln(out, words.Summary(v))
	return err
}
