package cli

import (
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"

	"github.com/spf13/cobra"

	"foxling/app/core"
	"foxling/app/instance"
)

func init() {
	addCommand(func(c *call) *cobra.Command {
		return &cobra.Command{
			Use:               "press BUTTON...",
			Short:             "Press left, middle or right in turn, and print how the fox is",
			Args:              checkButtons,
			ValidArgsFunction: cobra.FixedCompletions(slices.Sorted(maps.Keys(instance.Buttons)), cobra.ShellCompDirectiveNoFileComp),
			RunE:              c.onFolder(press),
		}
	})
}

func checkButtons(_ *cobra.Command, names []string) error {
	if len(names) == 0 {
		return errors.New("press needs a button: left, middle or right")
	}
	for _, name := range names {
		if _, ok := instance.Buttons[name]; !ok {
			return fmt.Errorf("there is no button %q; want left, middle or right", name)
		}
	}
	return nil
}

func press(out io.Writer, c call) error {
	said, err := instance.Press(c.DataDir, c.Pace, c.args, core.Options{Tuning: c.Tuning, Seed: c.Seed})
	if err == nil {
		_, err = fmt.Fprintln(out, said)
	}
	return err
}
