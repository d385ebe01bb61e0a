package tune

import (
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"
	"time"
)

// Merge returns t with a table merged into it, as the toml package decodes one into
// an empty interface. Unlike that package it refuses a key in another case and a
// bare number for a duration. It leaves the ranges to Check, and changes nothing
// that t refers to.
func Merge[T any](table string, given any, t T) (T, error) {
	err := place{key: table}.merge(reflect.ValueOf(&t).Elem(), given)
	return t, err
}

func (p place) merge(v reflect.Value, given any) error {
	if table, ok := given.(map[string]any); ok && v.Kind() == reflect.Struct {
		return p.mergeStruct(v, table)
	}
	list := reflect.ValueOf(given)
	if list.Kind() == reflect.Slice && (v.Kind() == reflect.Slice || v.Kind() == reflect.Array && v.Len() == list.Len()) {
		return p.mergeList(v, list)
	}
	if !set(v, given) {
		return fmt.Errorf("%s is %s, but must be %s", p.key, describe(given), p.wants(v.Type()))
	}
	return nil
}

func (p place) mergeStruct(v reflect.Value, table map[string]any) error {
	fields, names := fieldsOf(v.Type()), keysOf(v.Type())
	for _, name := range slices.Sorted(maps.Keys(table)) {
		i := slices.Index(names, name)
		if i < 0 {
			return fmt.Errorf("unknown key %.120s; the keys of %s are %s", p.under(name, "").key, p.key, strings.Join(names, ", "))
		}
		if err := p.under(name, fields[i].span).merge(v.FieldByIndex(fields[i].index), table[name]); err != nil {
			return err
		}
	}
	return nil
}

// mergeList merges each item over the one that stood in its position.
func (p place) mergeList(v, list reflect.Value) error {
	if v.Kind() == reflect.Slice {
		merged := reflect.MakeSlice(v.Type(), list.Len(), list.Len())
		reflect.Copy(merged, v)
		v.Set(merged)
	}
	for i := range list.Len() {
		if err := p.at(i).merge(v.Index(i), list.Index(i).Interface()); err != nil {
			return err
		}
	}
	return nil
}

// set stores a single value, and reports whether v can hold it.
func set(v reflect.Value, given any) bool {
	if v.Type() == durationType {
		text, _ := given.(string)
		d, err := time.ParseDuration(text)
		v.SetInt(int64(d))
		return err == nil
	}
	fits := false
	switch given := given.(type) {
	case bool:
		fits = v.Kind() == reflect.Bool
	case string:
		fits = v.Kind() == reflect.String
	case float64:
		fits = v.CanFloat()
	case int64:
		fits = v.CanFloat() || v.CanInt() && !v.OverflowInt(given)
	}
	if fits {
		v.Set(reflect.ValueOf(given).Convert(v.Type()))
	}
	return fits
}

// describe tells in a few words what a file gave.
func describe(given any) string {
	switch given := given.(type) {
	case nil:
		return "missing"
	case string:
		return fmt.Sprintf("the text %.40q", given)
	case float64:
		text := fmt.Sprint(given)
		if !strings.ContainsAny(text, ".eNI") {
			text += ".0"
		}
		return text
	case time.Time:
		return "a date or time of day"
	case map[string]any:
		return "a table"
	case []any, []map[string]any:
		return fmt.Sprintf("a list of %d", reflect.ValueOf(given).Len())
	}
	return fmt.Sprint(given)
}

// wants tells what a file may give.
func (p place) wants(t reflect.Type) string {
	least, most := p.bounds()
	span := " from " + least + " to " + most
	switch t.Kind() {
	case reflect.Bool:
		return "true or false"
	case reflect.String:
		return "text in quotes"
	case reflect.Struct:
		return "a table with the keys " + strings.Join(keysOf(t), ", ")
	case reflect.Array:
		return fmt.Sprintf("a list of %d, each %s", t.Len(), p.wants(t.Elem()))
	case reflect.Slice:
		return "a list, each item " + p.wants(t.Elem())
	case reflect.Float64:
		return "a number" + span
	}
	if t == durationType {
		return `a duration in quotes such as "1.5s" or "2m30s",` + span
	}
	return "a whole number" + span
}
