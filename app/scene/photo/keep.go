package photo

import (
	"bytes"
	"errors"
	"fmt"
	"image/png"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"unicode"

	"github.com/adrg/xdg"

	"foxling/app/card"
	"foxling/assets/lang"
)

// longestLabel is in bytes. File systems allow 255, and a number and the ending need room.
const longestLabel = 180

// Keep saves the sheet in the player's folder of pictures, under a name that is free,
// and returns where. The error's text is for the player.
func (s Sheet) Keep() (path string, err error) {
	xdg.Reload() // the folder may have moved in the months that the toy has been open
	return s.keepIn(xdg.UserDirs.Pictures)
}

// KeepSoon is Keep in the background. The channel gets one sentence, which tells how it went.
func (s Sheet) KeepSoon() <-chan string {
	done := make(chan string, 1)
	go func() {
		if path, err := s.Keep(); err != nil {
			done <- err.Error()
		} else {
			done <- lang.Say("photo.saved", lang.With{"Path": path})
		}
	}()
	return done
}

func (s Sheet) keepIn(dir string) (string, error) {
	if err := os.MkdirAll(dir, 0o750); err != nil {
		return "", fault{dir, err}
	}
	data, name := s.encode(), fileName(s.label)
	path := filepath.Join(dir, name+".png")
	for n := 2; ; n++ {
		switch err := create(path, data); {
		case err == nil:
			return path, nil
		case !errors.Is(err, fs.ErrExist):
			return "", fault{dir, err}
		}
		path = filepath.Join(dir, fmt.Sprintf("%s (%d).png", name, n))
	}
}

// SaveAs writes the sheet to a new file. If there is one already, the error is fs.ErrExist.
func (s Sheet) SaveAs(path string) error { return create(path, s.encode()) }

func (s Sheet) encode() []byte {
	var data bytes.Buffer
	if s.card != nil {
		_ = png.Encode(&data, s.card.Paint(float64(s.scale)))
		return card.Sign(data.Bytes(), s.card.Code.String(), s.card.Name)
	}
	_ = png.Encode(&data, s.paint()) // into memory, and never empty
	return data.Bytes()
}

// create leaves either the whole file or none.
func create(path string, data []byte) error {
	file, err := os.OpenFile(filepath.Clean(path), os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o644) //nolint:gosec // a picture is for sharing
	if err != nil {
		return err
	}
	if _, err = file.Write(data); err == nil {
		err = file.Sync() // where a full network disk first owns up
	}
	if closing := file.Close(); err == nil {
		err = closing
	}
	if err != nil {
		_ = os.Remove(path)
	}
	return err
}

// fileName keeps only what is a plain part of a name on every system. The
// prefix rules out hidden files and the names that Windows reserves.
func fileName(label string) string {
	name := "Foxling"
	for _, r := range " " + strings.Join(strings.FieldsFunc(strings.ReplaceAll(label, "'", "’"), func(r rune) bool {
		return !unicode.In(r, unicode.Letter, unicode.Mark, unicode.Number) && r != '-' && r != '’'
	}), " ") {
		if len(name) >= longestLabel {
			break
		}
		name += string(r)
	}
	return strings.TrimSpace(name)
}

// fault is a failure to save in a folder, in the player's words.
type fault struct {
	dir   string
	cause error
}

func (f fault) Unwrap() error { return f.cause }

func (f fault) Error() string {
	reason := f.cause
	if inner := errors.Unwrap(reason); inner != nil { // the system's own words, without the path again
		reason = inner
	}
	return lang.Say("photo.fault", lang.With{"Folder": f.dir, "Reason": strings.TrimSuffix(reason.Error(), ".")})
}
