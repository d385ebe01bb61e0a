// Package tuning reads a player's tuning file and lays it over the defaults.
// docs/making/tuning.md describes the file.
package tuning

import (
	"cmp"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"strings"

	"github.com/BurntSushi/toml"

	"foxling/app/textfile"
	"foxling/pet/tune"
)

const maxFileSize = 1 << 20

// File is a tuning file that is well-formed TOML. The zero value is no file.
type File struct {
	path   string
	digest string
	tables map[string]any
}

// asTOML allows any line ending, the mark inside two files that were joined, and the no-break spaces of text from the web.
var asTOML = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\uFEFF", "", "\u00A0", " ")

// Read parses a tuning file. Its tables are checked by Check, or each as it is merged.
func Read(path string) (File, error) {
	f := File{path: path}
	raw, err := readCapped(path)
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = fmt.Errorf("cannot read the tuning file: %w", pathErr.Err)
	} else if err == nil {
		decoded, notText := textfile.Decode(raw)
		text := asTOML.Replace(string(decoded))
		if f.tables, err = parse(text); err != nil {
			err = cmp.Or(notText, err)
		}
		f.digest = fmt.Sprintf("%.8x", sha256.Sum256([]byte(text)))
	}
	if err != nil {
		return File{}, f.withPath(err)
	}
	return f, nil
}

// Given reports whether there is a file, even an empty one.
func (f File) Given() bool { return f.path != "" }

// Digest tells files of different text apart. It is "" for no file.
func (f File) Digest() string { return f.digest }

// Merge returns the defaults with the file's table of that name laid over them, and validated.
// With an error it returns the defaults.
func Merge[T interface{ Validate() error }](f File, table string, defaults T) (T, error) {
	merged := defaults
	var err error
	if given, ok := f.tables[table]; ok {
		merged, err = tune.Merge(table, given, defaults)
	}
	if err == nil {
		err = merged.Validate()
	}
	if err != nil {
		return defaults, f.withPath(err)
	}
	return merged, nil
}

// withPath puts the file's name before a fault.
func (f File) withPath(err error) error {
	if !f.Given() {
		return err
	}
	return fmt.Errorf("%s: %w", f.path, err)
}

func readCapped(path string) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	if info, err := file.Stat(); err == nil && info.IsDir() {
		return nil, errors.New("this is a folder, not a tuning file")
	}
	raw, err := io.ReadAll(io.LimitReader(file, maxFileSize+1))
	if len(raw) > maxFileSize {
		return nil, errors.New("a tuning file may hold at most 1 MB")
	}
	return raw, err
}

func parse(text string) (map[string]any, error) {
	if nestsTooDeep(text) {
		return nil, fmt.Errorf("a tuning file may hold at most %d brackets, and %d dots on a line", mostBrackets, mostDots)
	}
	var tables map[string]any
	_, err := toml.Decode(text, &tables)
	if fault, ok := errors.AsType[toml.ParseError](err); ok {
		return nil, explain(fault, text)
	}
	return tables, err
}

// The TOML library's time grows with the square of the nesting. No tuning comes near these.
const mostBrackets, mostDots = 1000, 200

func nestsTooDeep(text string) bool {
	brackets := 0
	for line := range strings.Lines(text) {
		if !strings.ContainsAny(strings.SplitN(line, "#", 2)[0], `"'`) {
			line, _, _ = strings.Cut(line, "#")
		}
		brackets += strings.Count(line, "[") + strings.Count(line, "{")
		if brackets > mostBrackets || strings.Count(line, ".") > mostDots {
			return true
		}
	}
	return false
}

// explain words a fault of syntax, with the line that holds it.
func explain(fault toml.ParseError, text string) error {
	at := min(max(fault.Position.Start, 0), len(text))
	start := strings.LastIndexByte(text[:at], '\n') + 1
	line, _, _ := strings.Cut(text[start:], "\n")
	where := fmt.Sprintf("line %d", 1+strings.Count(text[:start], "\n"))
	if strings.Contains(fault.Message, "already") { // a key or table that stands twice
		return fmt.Errorf("%s: %.160s", where, fault.Message)
	}
	if fault.LastKey != "" {
		where += fmt.Sprintf(", in %.80s", fault.LastKey)
	}
	return fmt.Errorf(`%s: %.60q is not TOML (%.160s); write key = 1.5 or key = "2m30s"`, where, strings.TrimSpace(line), fault.Message)
}
