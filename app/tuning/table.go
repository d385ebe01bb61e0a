package tuning

import (
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"

	"github.com/BurntSushi/toml"
)

// Table is one table of a tuning file, for code that does not know its type.
type Table struct {
	name  string
	merge func(File) (any, error)
}

// TableOf returns the table that tunes a T.
func TableOf[T interface{ Validate() error }](name string, defaults func() T) Table {
	return Table{name, func(f File) (any, error) { return Merge(f, name, defaults()) }}
}

// Name returns what stands between the table's brackets.
func (t Table) Name() string { return t.name }

// Check names the first fault in the file, which may hold only these tables.
func (f File) Check(tables []Table) error {
	var names []string
	for _, t := range tables {
		names = append(names, t.name)
	}
	allowed := "[" + strings.Join(names, "], [") + "]"
	for _, name := range slices.Sorted(maps.Keys(f.tables)) {
		if slices.Contains(names, name) {
			continue
		}
		if _, isTable := f.tables[name].(map[string]any); isTable {
			return f.withPath(fmt.Errorf("unknown table [%.80s]; the tables are %s", toml.Key{name}, allowed))
		}
		return f.withPath(fmt.Errorf("%.80s stands outside the tables; put it under one of %s", toml.Key{name}, allowed))
	}
	for _, t := range tables {
		if _, err := t.merge(f); err != nil {
			return err
		}
	}
	return nil
}

// Print writes every key of the tables as TOML, with the file laid over their defaults.
// It writes nothing if one of them has a fault.
func (f File) Print(out io.Writer, tables []Table) error {
	var text strings.Builder
	for _, t := range tables {
		merged, err := t.merge(f)
		if err != nil {
			return err
		}
		encoder := toml.NewEncoder(&text)
		encoder.Indent = ""
		if err := encoder.Encode(map[string]any{t.name: merged}); err != nil {
			return err
		}
	}
	// One empty line before each heading; the encoder sets it only before some.
	_, err := io.WriteString(out, strings.NewReplacer("\n\n[", "\n\n[", "\n[", "\n\n[").Replace(text.String()))
	return err
}
