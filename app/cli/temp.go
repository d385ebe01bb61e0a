package cli

// TEMP: each init goes to its command's file.

import (
	"errors"

	"github.com/spf13/cobra"
)

func init() {
	addCommand(func(c *call) *cobra.Command {
		return c.withJSON(&cobra.Command{Use: "status", Short: "Print how the fox is, without changing anything", Args: cobra.NoArgs, RunE: c.onFolder(status)})
	})
}

func init() {
	addCommand(func(c *call) *cobra.Command {
		return c.withJSON(&cobra.Command{Use: "journal", Short: "Print the companion's journal, with * at each first time", Args: cobra.NoArgs, RunE: c.onFolder(journal)})
	})
}

func init() {
	addCommand(func(c *call) *cobra.Command {
		return &cobra.Command{
			Use:   "photo FILE",
			Short: "Write the meadow as it is now to a new PNG file",
			Args: func(_ *cobra.Command, files []string) error {
				if len(files) != 1 || files[0] == "" {
					return errors.New("photo takes one file, such as meadow.png")
				}
				c.photoPath = files[0] // TEMP: takePhoto reads c.args[0]
				return nil
			},
			ValidArgsFunction: completeFiles,
			RunE:              c.onFolder(takePhoto),
		}
	})
}
