package vector

import (
	"fmt"
	"iter"
	"maps"
	"slices"
	"strconv"
)

// Node is an element of a puppet's pose at a moment. Its attributes are named without their "data-".
type Node struct {
	joint  *joint
	parent *Node
	outer  Clock // its parent's, which its spans are by
	clock  Clock
}

// Director is the caller's share in painting a pose. Either function may be nil.
type Director struct {
	Fill  func(pen Pen, slot *Node)  // paints an element that has data-slot, in place of its children
	Carry func(pen Pen, n *Node) Pen // moves the pen of the parent of an element that has data-on
}

func newNode(j *joint, parent *Node, outer Clock) *Node {
	n := &Node{joint: j, parent: parent, outer: outer, clock: outer}
	n.clock.Frame -= j.start
	if j.every > 0 {
		n.clock.Frames, n.clock.Once = j.every, false
	}
	return n
}

// Is reports whether two nodes are the same element of a pose, at whatever moments.
func (n *Node) Is(other *Node) bool { return other != nil && n.joint == other.joint }

// ID is the element's, or "".
func (n *Node) ID() string { return n.joint.attr("id") }

// Has reports whether the element has an attribute.
func (n *Node) Has(name string) bool { return n.joint.tracks[name] != nil }

// Empty reports whether the element has nothing inside it.
func (n *Node) Empty() bool { return n.joint.part == nil && len(n.joint.children) == 0 }

// Text is an attribute as it is written.
func (n *Node) Text(name string) string {
	if !n.Has(name) {
		return ""
	}
	return n.joint.attr("data-" + name)
}

// Earlier is the node some frames ago.
func (n *Node) Earlier(frames float64) *Node {
	if n.parent == nil {
		c := n.outer
		c.Frame -= frames
		return newNode(n.joint, nil, c)
	}
	parent := n.parent.Earlier(frames)
	return newNode(n.joint, parent, parent.clock)
}

func (n *Node) lagged() Clock {
	c := n.clock
	c.Frame -= n.joint.lag * c.Frames
	return c
}

// Number is an attribute's value now, or rest if there is none.
func (n *Node) Number(name string, rest float64) (sum float64) {
	if !n.Has(name) {
		return rest
	}
	n.joint.tracks[name].blend(n.lagged(), func(value string, weight float64) {
		number, _ := strconv.ParseFloat(value, 64) // Check finds the faults
		sum += weight * number
	})
	return sum
}

// Word is the value that an attribute took last, with no easing, or "".
func (n *Node) Word(name string) string {
	if !n.Has(name) {
		return ""
	}
	return n.joint.tracks[name].held(n.lagged())
}

// Shares are the values that an attribute is between now.
func (n *Node) Shares(name string) (shares []Share) {
	if n.Has(name) {
		n.joint.tracks[name].blend(n.lagged(), func(value string, weight float64) { shares = append(shares, Share{value, weight}) })
	}
	return shares
}

// Span is the element's own time: since it last began to show by data-during, or else its parent's.
func (n *Node) Span() Clock {
	if span, within := n.span(); within && n.joint.every == 0 {
		return Clock{n.outer.wrapped() - span[0], span[1] - span[0] + 1, true}
	}
	return n.lagged()
}

func (n *Node) span() (span [2]float64, within bool) {
	for _, span := range n.joint.spans {
		if f := n.outer.wrapped(); f >= span[0] && f < span[1]+1 {
			return span, true
		}
	}
	return span, false
}

// Shows reports whether the element is painted now.
func (n *Node) Shows() bool { return n.showsItself() && (n.parent == nil || n.parent.Shows()) }

func (n *Node) showsItself() bool {
	_, within := n.span()
	return (within || n.joint.spans == nil) && n.Word("show") != "0"
}

// All yields the node and all within it that have an id or a data- attribute, in painting order, whether they show or not.
func (n *Node) All() iter.Seq[*Node] { return func(yield func(*Node) bool) { n.walk(yield) } }

func (n *Node) walk(yield func(*Node) bool) bool {
	if (n.joint.tracks != nil || n.ID() != "") && !yield(n) {
		return false
	}
	for _, child := range n.joint.children {
		if !newNode(child, n, n.clock).walk(yield) {
			return false
		}
	}
	return true
}

// Pens are the pen of the element's parent and its own, given the one that the pose is painted with.
func (n *Node) Pens(pen Pen, d Director) (outer, own Pen) {
	if n.parent != nil {
		_, pen = n.parent.Pens(pen, d)
	}
	return pen, n.enter(pen, d)
}

// enter turns the pen of the element's parent into its own.
func (n *Node) enter(pen Pen, d Director) Pen {
	j := n.joint
	if j.tracks == nil {
		pen.place = pen.place.Mult(j.place)
		return pen.Move(j.offset[0], j.offset[1])
	}
	if j.above != nil {
		pen = pen.cutAt(0, j.above[0], 1, 0)
	}
	if c := j.clip; c != nil {
		pen = pen.cutAt(c[0], c[1], -1, 0).cutAt(c[0], c[1], 0, 1).cutAt(c[2], c[3], 1, 0).cutAt(c[2], c[3], 0, -1)
	}
	if d.Carry != nil && n.Has("on") {
		pen = d.Carry(pen, n)
	}
	if n.Has("tint") {
		pen = pen.Tint(j.tint, n.Number("tinge", 1))
	}
	var pivot [2]float64
	copy(pivot[:], j.pivot)
	size := n.Number("size", 1)
	pen.place = pen.place.Mult(j.place)
	pen = pen.Move(pivot[0]+n.Number("x", 0), pivot[1]+n.Number("y", 0)).Turn(n.Number("turn", 0)).Scale(size*n.Number("wide", 1), size*n.Number("tall", 1))
	return pen.Move(j.offset[0]-pivot[0], j.offset[1]-pivot[1]).Fade(n.Number("fade", 1))
}

// Paint draws the element with its parent's pen.
func (n *Node) Paint(pen Pen, d Director) {
	if !n.showsItself() {
		return
	}
	if pen = n.enter(pen, d); !n.Has("slot") {
		n.PaintInside(pen, d)
	} else if d.Fill != nil {
		d.Fill(pen, n)
	}
}

// PaintInside draws the element's outline or children with its own pen.
func (n *Node) PaintInside(pen Pen, d Director) {
	if n.joint.part != nil {
		pen.Draw(n.joint.part)
	}
	for _, child := range n.joint.children {
		newNode(child, n, n.clock).Paint(pen, d)
	}
}

// Check names a fault in the element's attributes. Beside those of any element it may have the ones in others,
// each with a test of its values, or nil for one that is no track.
func (n *Node) Check(others map[string]func(value string) bool) error {
	for _, name := range slices.Sorted(maps.Keys(n.joint.tracks)) {
		t := n.joint.tracks[name]
		valid, known := others[name]
		if !known && !slices.Contains(motions, name) && !slices.Contains(settings, name) {
			return fmt.Errorf("data-%s means nothing here", name)
		}
		if last := t.keys[len(t.keys)-1].frame; last > n.clock.Frames {
			return fmt.Errorf("data-%s: frame %g is past the end", name, last)
		}
		if valid == nil {
			continue
		}
		if err := t.check(valid); err != nil {
			return fmt.Errorf("data-%s: %w", name, err)
		}
	}
	return nil
}
