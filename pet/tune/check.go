package tune

import (
	"cmp"
	"fmt"
	"math"
	"reflect"
	"strconv"
	"strings"
	"time"
)

// Check names the first number of t that is outside its range, and what it may
// be. It panics on a number that has no range.
func Check[T any](table string, t T) error {
	return place{key: table}.check(reflect.ValueOf(t))
}

// Within requires least <= value <= most, which NaN fails. It is for the checks
// that a tag cannot state, such as one key against another.
func Within[T cmp.Ordered](key string, value, least, most T) error {
	if least <= value && value <= most {
		return nil
	}
	return fmt.Errorf("%s is %v, but must be from %v to %v", key, value, least, most)
}

func (p place) check(v reflect.Value) error {
	switch {
	case v.Type() == durationType:
		return inRange(p, time.Duration(v.Int()), time.ParseDuration)
	case v.CanInt():
		return inRange(p, v.Int(), func(s string) (int64, error) { return strconv.ParseInt(s, 10, 64) })
	case v.Kind() == reflect.Float64:
		return inRange(p, v.Float(), parseFinite)
	}
	var err error
	switch v.Kind() {
	case reflect.Struct:
		for _, f := range fieldsOf(v.Type()) {
			err = cmp.Or(err, p.under(f.name, f.span).check(v.FieldByIndex(f.index)))
		}
	case reflect.Array, reflect.Slice:
		for i := 0; i < v.Len() && err == nil; i++ {
			err = p.at(i).check(v.Index(i))
		}
	case reflect.Bool, reflect.String:
	default:
		panic(fmt.Sprintf("tune: %s: a tuning cannot hold a %s", p.key, v.Type()))
	}
	return err
}

func inRange[T cmp.Ordered](p place, value T, parse func(string) (T, error)) error {
	from, to := p.bounds()
	least, errLeast := parse(from)
	most, errMost := parse(to)
	if errLeast != nil || errMost != nil || least > most {
		panic(fmt.Sprintf(`tune: %s needs a tag range:"min,max", but has %q`, p.key, p.span))
	}
	return Within(p.key, value, least, most)
}

func parseFinite(text string) (float64, error) {
	x, err := strconv.ParseFloat(text, 64)
	return x, cmp.Or(err, Within(text, x, -math.MaxFloat64, math.MaxFloat64))
}

func (p place) bounds() (least, most string) {
	least, most, _ = strings.Cut(p.span, ",")
	return strings.TrimSpace(least), strings.TrimSpace(most)
}
