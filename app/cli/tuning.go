package cli

import (
	"fmt"

	"github.com/spf13/cobra"

	"foxling/app/tuning"
	"foxling/pet"
)

const foxTable = "fox"

func init() {
	addCommand(func(c *call) *cobra.Command {
		return refuseFlags(&cobra.Command{
			Use:               "tuning [FILE]",
			Short:             "Check FILE, and print the whole tuning in force as TOML",
			ValidArgsFunction: completeFiles,
			RunE: func(_ *cobra.Command, files []string) error {
				if err := c.readTuning(files); err != nil {
					return wrongCall{err}
				}
				return c.Tuned.Print(c.Out, c.tables())
			},
		}, "data-dir", "pace")
	})
}

func (p Program) tables() []tuning.Table {
	return append([]tuning.Table{tuning.TableOf(foxTable, pet.DefaultTuning)}, p.Games...)
}

// readTuning checks every table of the one tuning file, if there is any, and tunes the fox.
func (c *call) readTuning(files []string) (err error) {
	if len(files) == 0 {
		return nil
	}
	if len(files) > 1 || files[0] == "" {
		return fmt.Errorf("want one file of tuning, but got %q", files)
	}
	if c.Tuned, err = tuning.Read(files[0]); err != nil {
		return err
	}
	if err := c.Tuned.Check(c.tables()); err != nil {
		return err
	}
	c.Tuning, err = tuning.Merge(c.Tuned, foxTable, c.Tuning)
	return err
}
