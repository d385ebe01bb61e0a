package cli

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path/filepath"

	"foxling/app/core"
	"foxling/app/scene/photo"
)

func takePhoto(out io.Writer, c call) error {
	seen, err := peek(c)
	if err != nil {
		return err
	}
	path, err := filepath.Abs(c.photoPath)
	if err != nil {
		return err
	}
	v := core.View{Fox: seen.fox(), Year: seen.Year()}
	if v.HasMeadow = v.Year != nil; v.HasMeadow {
		v.Meadow = *v.Year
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
