// Package tune reads and checks tunings. A tuning is a struct whose fields have
// a toml tag and, if they are numbers or durations, a range with both ends included:
//
//	Speed float64       `toml:"speed" range:"0.5,20"`
//	Rest  time.Duration `toml:"rest" range:"10ms,1h"`
//
// The range of a list or struct holds for the numbers in it that have none of their own.
package tune

import (
	"cmp"
	"fmt"
	"reflect"
	"strings"
	"time"

	"github.com/BurntSushi/toml"
)

var durationType = reflect.TypeFor[time.Duration]()

// Load decodes one table of an embedded TOML file. It panics on a fault or an
// unknown key, and leaves the ranges to Check.
func Load[T any](text, table string) T {
	var file map[string]any
	var t T
	err := toml.Unmarshal([]byte(text), &file)
	if err == nil {
		t, err = Merge(table, file[table], t)
	}
	if err == nil && len(file) > 1 {
		err = fmt.Errorf("something stands outside [%s]", table)
	}
	if err != nil {
		panic(fmt.Sprintf("tune: embedded tuning: %v", err))
	}
	return t
}

// place is where a value stands in a tuning.
type place struct {
	key  string // dotted
	span string // the nearest range tag
}

func (p place) under(name, span string) place {
	return place{p.key + "." + toml.Key{name}.String(), cmp.Or(span, p.span)}
}

func (p place) at(i int) place { return place{fmt.Sprintf("%s[%d]", p.key, i), p.span} }

// field is a key of a table.
type field struct {
	name, span string
	index      []int
}

// fieldsOf lists the keys of a struct in order, with those of the structs that it embeds.
func fieldsOf(t reflect.Type) []field {
	var fields []field
	for i := range t.NumField() {
		f := t.Field(i)
		name, _, _ := strings.Cut(f.Tag.Get("toml"), ",")
		switch {
		case f.Anonymous && name == "" && f.Type.Kind() == reflect.Struct:
			for _, inner := range fieldsOf(f.Type) {
				fields = append(fields, field{inner.name, cmp.Or(inner.span, f.Tag.Get("range")), append([]int{i}, inner.index...)})
			}
		case f.IsExported() && name != "-":
			fields = append(fields, field{cmp.Or(name, f.Name), f.Tag.Get("range"), f.Index})
		}
	}
	return fields
}

func keysOf(t reflect.Type) (names []string) {
	for _, f := range fieldsOf(t) {
		names = append(names, f.name)
	}
	return names
}
