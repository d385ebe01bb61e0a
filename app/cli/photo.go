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
			Use:               "photo FILE",
			Short:             "Write the meadow as it is now to a new PNG file",
			Args:              oneFile("meadow.png"),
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
	return savePicture(out, photo.Meadow(v), c.args[0])
}

// oneFile is the Args of a command that writes a picture.
func oneFile(example string) cobra.PositionalArgs {
	return func(cmd *cobra.Command, files []string) error {
		if len(files) != 1 || files[0] == "" {
			return fmt.Errorf("%s takes one file, such as %s", cmd.Name(), example)
		}
		return nil
	}
}

// savePicture writes a new file, and prints where.
func savePicture(out io.Writer, picture photo.Sheet, file string) error {
	path, err := filepath.Abs(file)
	if err != nil {
		return err
	}
	switch err = picture.SaveAs(path); {
	case errors.Is(err, fs.ErrExist):
		return fmt.Errorf("%s is there already, and was left alone; name a new file", path)
	case err != nil:
		return fmt.Errorf("the picture was not saved: %w", err)
	}
	_, err = fmt.Fprintln(out, "Saved", path)
	return err
}
