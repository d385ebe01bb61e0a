package fox

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"foxling/assets/cast"
	"foxling/assets/vector"
)

// checks test the values of attributes, by name. A nil test takes any.
type checks = map[string]func(value string) bool

// HasFox reports whether the drawing has a slot for the fox, in any frame.
func (s Scene) HasFox() bool {
	if pose := s.Drawing.Node(); pose != nil {
		for n := range pose.All() {
			if name, _ := slotOf(n); name == "fox" {
				return true
			}
		}
	}
	return false
}

// Faults names the slots, attributes and values in the drawing that mean nothing to a scene, and an arm that is too long.
func (s Scene) Faults() error {
	st := s.set(vector.Probe())
	if st.pose == nil {
		return errors.New("there is no such pose")
	}
	var faults []error
	for n := range st.pose.All() {
		known := checks{"on": st.isPlace, "frames": vector.IsNumber, "still": vector.IsNumber, "sounds": nil, "plays": func(v string) bool { return v == "once" }}
		known["glow"], known["pane"] = vector.IsNumber, vector.IsNumber // which the den reads
		known["at"], known["lines"] = vector.IsNumber, vector.IsNumber  // of a landmark, and of a story's captions
		known["hatless"] = vector.IsNumber
		known["light"] = func(v string) bool { return slices.Contains([]string{"dawn", "day", "dusk", "night"}, v) }
		known["season"] = func(v string) bool { return slices.Contains([]string{"spring", "summer", "autumn", "winter"}, v) }
		if n.Has("slot") && !st.addSlotChecks(known, n) {
			faults = append(faults, fmt.Errorf("the slot %q is not known", n.Text("slot")))
		} else if err := n.Check(known); err != nil {
			faults = append(faults, err)
		}
	}
	return errors.Join(append(faults, s.overreach())...)
}

// overreach names the longest arm of any stage in any frame, hidden or not, if it is past longestReach.
func (s Scene) overreach() (fault error) {
	if !s.HasFox() {
		return nil
	}
	longest := float64(longestReach)
	for _, s.Stage = range []string{"kit", "young", "grown", "elder"} {
		for s.Drawing.Frame = range s.Drawing.Frames() {
			if length := s.set(vector.Probe()).longestArm(); length > longest {
				longest = length
				fault = fmt.Errorf("with the %s, frame %d has an arm %.1f long, over %d", s.Stage, s.Drawing.Frame, length, longestReach)
			}
		}
	}
	return fault
}

// longestArm is of all the foxes that show.
func (s *set) longestArm() (longest float64) {
	for n := range s.pose.All() {
		if name, _ := slotOf(n); name != "fox" || !n.Shows() {
			continue
		}
		if p := s.posed(n); !p.st.lying() {
			lengths := p.armLengths()
			longest = max(longest, lengths[0], lengths[1])
		}
	}
	return longest
}

// addSlotChecks adds the attributes that a slot may have, and reports whether there is such a slot.
func (s *set) addSlotChecks(known checks, slot *vector.Node) bool {
	name, rest := slotOf(slot)
	_, isDrawing := cast.InSlot(slot.Text("slot"))
	switch {
	case name == "fox":
		_, isMove := moveIn(slot)
		s.addFoxChecks(known, isMove)
		return isMove || rest == ""
	case name == "plain" || name == "own":
		return looseParts[rest].paint != nil
	case name == "stock":
		return props.Has(rest)
	case name == "subject" || isDrawing:
		_, _, _, fits := fitOf(slot)
		known["frame"], known["fit"] = vector.IsNumber, func(string) bool { return fits }
		return true
	}
	// The signpost fills its emblem itself, and the den its sky.
	return rest == "" && (effects[name] != nil || slices.Contains([]string{"tail", "head", "arms", "paws", "coat", "made", "emblem", "sky"}, name))
}

func (s *set) addFoxChecks(known checks, isMove bool) {
	numbers := []string{"shadow", "frame", "bare", "fore", "hind"}
	if !isMove {
		numbers = []string{"shadow", "curl", "back", "legs", "pads", "foot-left", "foot-right"}
		isPaw := func(v string) bool { return namedArms[v] != nil || s.isPlace(v) }
		known["left"], known["right"], known["paws"] = isPaw, isPaw, isPaw
		known["nose"] = func(v string) bool { return v == "rest" || s.isPlace(v) }
		known["by"] = func(v string) bool { return v == "seat" || headPlaces[v] != nil }
	}
	for _, name := range append(numbers, "extra") {
		known[name] = vector.IsNumber
	}
	for name := range sceneJoints {
		known[name] = vector.IsNumber
	}
	known["eyes"] = func(v string) bool { return v == "own" || catalogue().drawings.Has("eye-"+v) }
	known["mouth"] = func(v string) bool { return v == "own" || catalogue().drawings.Has("mouth-"+v) }
}

func (s *set) isPlace(text string) bool {
	name, _, ok := splitPlace(text)
	if id, isElement := strings.CutPrefix(name, "#"); isElement {
		return ok && s.element(id) != nil
	}
	_, onBody := bodyPlaces[name]
	_, onPaw := pawPlaces[name]
	return ok && (name == "" || name == "tail" || onBody || onPaw || headPlaces[name] != nil)
}
