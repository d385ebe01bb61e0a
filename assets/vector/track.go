package vector

import (
	"fmt"
	"math"
	"regexp"
	"strconv"
	"strings"

	"foxling/assets/rig"
)

// Clock is a frame, whole or not, of an animation that loops or plays once.
type Clock struct {
	Frame, Frames float64
	Once          bool
}

// Share is one of the values that an attribute is between. The weights of an attribute's shares add up to 1.
type Share struct {
	Value  string
	Weight float64
}

// track is an attribute that changes: a list spread evenly over the loop, or keys such as "12:-30".
type track struct {
	keys  []key
	keyed bool
	err   error
}

type key struct {
	frame  float64
	way    string   // of coming from the key before: one of ways
	values []string // several are a wiggle
	period float64  // of the wiggle, in frames
}

// ways turn a share of the time between two keys into a share of the distance.
var ways = map[string]func(t float64) float64{
	":": rig.Ease,
	"/": func(t float64) float64 { return t },
	"^": func(t float64) float64 { return rig.EaseOut(t, 2) },
	"!": func(t float64) float64 { return t * t },
	"=": math.Floor,
}

var keyPattern = regexp.MustCompile(`^(\d+)(?:-(\d+))?([:/^!=])(.+)$`)

func parseTrack(text string) *track {
	t := new(track)
	for word := range strings.FieldsSeq(text) {
		var found []string
		if strings.ContainsAny(word, ":/^!=") {
			found = keyPattern.FindStringSubmatch(word)
		}
		if len(t.keys) > 0 && t.keyed != (found != nil) {
			t.err = fmt.Errorf("%q mixes keys with a list", word)
		}
		if t.keyed = found != nil; !t.keyed {
			t.add("0", ":", word)
			continue
		}
		t.add(found[1], found[3], found[4])
		if found[2] != "" {
			t.add(found[2], "/", found[4])
		}
	}
	return t
}

func (t *track) add(frame, way, value string) {
	value, period, wiggles := strings.Cut(value, "@")
	k := key{way: way, values: strings.Split(value, "~")}
	k.frame, _ = strconv.ParseFloat(frame, 64)   // the pattern has matched
	k.period, _ = strconv.ParseFloat(period, 64) // 0 is the fault below
	if (wiggles || len(k.values) > 1) && (k.period <= 0 || len(k.values) < 2) {
		t.err, k.values = fmt.Errorf("%q is no wiggle such as -5~5@6", value), k.values[:1]
	}
	if t.keyed && len(t.keys) > 0 && k.frame <= t.keys[len(t.keys)-1].frame {
		t.err = fmt.Errorf("frame %s is out of order", frame)
		return
	}
	t.keys = append(t.keys, k)
}

// between is the two keys that a moment lies between, and the share of the time from one to the other that has passed.
func (t *track) between(c Clock) (from, to key, passed float64) {
	last := len(t.keys) - 1
	if !t.keyed {
		i, part := step(c.Frame/c.Frames, len(t.keys))
		return t.keys[i], t.keys[(i+1)%len(t.keys)], part
	}
	f := c.wrapped()
	for i, k := range t.keys[:last] {
		if next := t.keys[i+1]; f >= k.frame && f < next.frame {
			return k, next, rig.Progress(f, k.frame, next.frame)
		}
	}
	from, to = t.keys[last], t.keys[0]
	switch {
	case f < to.frame:
		return to, to, 0
	case c.Once || from.frame >= c.Frames:
		return from, from, 0
	}
	return from, to, rig.Progress(f, from.frame, c.Frames)
}

// wrapped is the frame, brought into the loop if there is one.
func (c Clock) wrapped() float64 {
	if c.Once {
		return c.Frame
	}
	return c.Frame - c.Frames*math.Floor(c.Frame/c.Frames)
}

// step is which of so many equal steps of a loop some turns have reached, and how far through it they are.
func step(turns float64, count int) (i int, part float64) {
	whole, part := math.Modf(rig.Fraction(turns)*float64(count) + 1e-9)
	return int(whole) % count, part
}

// blend tells each value that counts at a moment.
func (t *track) blend(c Clock, tell func(value string, weight float64)) {
	from, to, passed := t.between(c)
	passed = ways[to.way](passed)
	from.blend(c.Frame, 1-passed, tell)
	to.blend(c.Frame, passed, tell)
}

func (k key) blend(frame, weight float64, tell func(value string, weight float64)) {
	switch {
	case weight < 1e-9:
	case len(k.values) == 1:
		tell(k.values[0], weight)
	default:
		i, part := step(frame/k.period, len(k.values))
		tell(k.values[i], weight*(1-rig.Ease(part)))
		tell(k.values[(i+1)%len(k.values)], weight*rig.Ease(part))
	}
}

// held is the value of the last key that has passed, or "" before the first.
func (t *track) held(c Clock) string {
	k, _, _ := t.between(c)
	switch {
	case t.keyed && max(c.wrapped(), 0) < t.keys[0].frame:
		return ""
	case len(k.values) == 1:
		return k.values[0]
	}
	i, _ := step(c.Frame/k.period, len(k.values))
	return k.values[i]
}

// check names a fault in the track's form, or its first value that is not valid.
func (t *track) check(valid func(value string) bool) error {
	for _, k := range t.keys {
		for _, value := range k.values {
			if !valid(value) {
				return fmt.Errorf("bad value %q", value)
			}
		}
	}
	return t.err
}

// IsNumber reports whether a value is one.
func IsNumber(value string) bool {
	_, err := strconv.ParseFloat(value, 64)
	return err == nil
}
