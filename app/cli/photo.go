package cli

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path/filepath"
	"time"

	"github.com/spf13/cobra"

	"foxling/app/core"
	"foxling/app/scene/photo"
)

func init() {
	addCommand(func(c *call) *cobra.Command {
		return &cobra.Command{
			Use:   "photo FILE",
			Short: "Write the meadow as it is now to a new PNG file",
			Args: func(_ *cobra.Command, files []string) error {
				if len(files) != 1 || files[0] == "" {
					return errors.New("photo takes one file, such as meadow.png")
				}
				return nil
			},
			ValidArgsFunction: completeFiles,
			RunE:              c.onFolder(takePhoto),
		}
	})
}

func takePhoto(out io.Writer, c call) error {
	v, err := core.Peek(c.DataDir, c.Pace, c.Tuning, time.Now())
	if err != nil {
		return err
	}
	path, err := filepath.Abs(c.args[0])
	if err != nil {
		return err
	}
	switch err = photo.Meadow(v).SaveAs(path); {
	case errors.Is(err, fs.ErrExist):
		return fmt.Errorf("%s is there already, and was left alone; name a new file", path)
	case err != nil:
		return fmt.Errorf("the picture was not saved: %w", err)
	}
	_, err = fmt.Fprintln(out, "Saved", path)
	return err
}
