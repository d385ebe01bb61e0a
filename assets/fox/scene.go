package fox

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"foxling/assets/cast"
	"foxling/assets/vector"
)

// Scene is a frame of a drawing that has the fox in it, as docs/making/scenes.md explains. Its origin is the drawing's.
type Scene struct {
	Look
	Drawing cast.Drawing
	Subject cast.Drawing   // fills the slot "subject"
	Made    vector.Picture // what the player has made, for the slot "made"; with nil, the slot's children show
	Lids    Lids
	Foxless bool // the fox is not painted, though what rides on it is
}

// Paint implements vector.Picture.
func (s Scene) Paint(pen vector.Pen) {
	if st := s.set(pen); st.pose != nil {
		st.pose.Paint(pen, st.director())
	}
}

// Sound is the cue that starts at the scene's frame, or "".
func (s Scene) Sound() string {
	for key := range strings.FieldsSeq(s.Drawing.Attribute("data-sounds")) {
		if frame, cue, _ := strings.Cut(key, ":"); frame == strconv.Itoa(s.Drawing.Frame) {
			return cue
		}
	}
	return ""
}

// Seat is where the fox is in this frame, and the zoom at which a Pose is as large.
// While no fox shows, it is the origin and the look's SceneZoom.
func (s Scene) Seat() (x, y, zoom float64) {
	probe := vector.Probe()
	fox := s.set(probe).fox
	if fox == nil {
		return 0, 0, s.SceneZoom()
	}
	seat := fox.ground.Move(0, -fox.st.lift)
	at := locate(probe, seat)
	return at.x, at.y, at.distance(locate(probe, seat.Move(0, 1))) / fox.g.Size
}

// set is a scene being painted.
type set struct {
	Scene
	pen    vector.Pen
	pose   *vector.Node
	fox    *player         // the first that shows and is no extra, which others ride on; nil if there is none
	layers map[string]bool // its parts that have slots of their own
	depth  int             // of elements that ride on each other
}

func (s Scene) set(pen vector.Pen) *set {
	if s.Head != "" && s.Drawing.Attribute("data-hatless") != "" {
		s.Head = ""
	}
	st := &set{Scene: s, pen: pen, pose: s.Drawing.Node(), layers: map[string]bool{}}
	if st.pose == nil {
		return st
	}
	var first *vector.Node
	for n := range st.pose.All() {
		if name, _ := slotOf(n); name != "" && n.Shows() {
			st.layers[name] = true
			if name == "fox" && first == nil && !n.Has("extra") {
				first = n
			}
		}
	}
	if first != nil {
		st.fox = st.player(first)
		st.fox.reach(st)
	}
	return st
}

// posed is the fox of a slot, with its nose and paws in their places.
func (s *set) posed(slot *vector.Node) *player {
	if s.fox != nil && slot.Is(s.fox.slot) {
		return s.fox
	}
	other := s.player(slot)
	other.reach(s)
	return other
}

// slotOf is the first word of a slot's name, and the rest.
func slotOf(n *vector.Node) (name, rest string) {
	name, rest, _ = strings.Cut(n.Text("slot"), " ")
	return name, rest
}

func (s *set) director() vector.Director { return vector.Director{Fill: s.fill, Carry: s.carry} }

func (s *set) fill(pen vector.Pen, slot *vector.Node) {
	switch name, rest := slotOf(slot); name {
	case "fox":
		if s.Foxless {
			return
		}
		if p := s.posed(slot); p == s.fox {
			p.paint(pen, "fox", s.layers)
		} else {
			p.paint(pen, "fox", nil)
		}
	case "tail", "head", "arms", "paws":
		if s.fox != nil && !s.Foxless {
			s.fox.paint(pen, name, s.layers)
		}
	case "coat":
		slot.PaintInside(pen.Dye(s.figure().coat), s.director())
	case "plain", "own":
		s.fillLoose(pen, slot)
	case "made":
		if s.Made == nil {
			slot.PaintInside(pen, s.director())
		} else {
			s.Made.Paint(pen)
		}
	case "stock":
		if props.Has(rest) {
			pen.Draw(prop(rest))
		}
	case "subject":
		d := s.Subject
		if other := (cast.Drawing{Kind: d.Kind, ID: d.ID, Pose: rest}); other.Exists() {
			d = other
		}
		s.paintDrawing(s.fitted(pen, slot, s.Subject), slot, d)
	default:
		if effect := effects[name]; effect != nil {
			effect(pen, effectProgress(slot.Span()))
		} else if d, ok := cast.InSlot(slot.Text("slot")); ok {
			s.paintDrawing(s.fitted(pen, slot, d), slot, d)
		}
	}
}

// frameIn is the frame that a slot shows of a move or of another drawing.
func frameIn(slot *vector.Node) int {
	return max(int(math.Round(slot.Number("frame", slot.Span().Frame))), 0)
}

func (s *set) paintDrawing(pen vector.Pen, slot *vector.Node, d cast.Drawing) {
	Scene{Look: s.Look, Drawing: d.At(d.Frame + frameIn(slot)), Made: s.Made, Lids: s.Lids}.Paint(pen)
}

// fitted is the pen that fits one frame of a drawing to a slot's data-fit, so that its other frames and poses keep that size.
func (s *set) fitted(pen vector.Pen, slot *vector.Node, d cast.Drawing) vector.Pen {
	width, height, middle, ok := fitOf(slot)
	if !ok {
		return pen
	}
	box := vector.Bounds(Scene{Look: s.Look, Drawing: d}, 1)
	if box.Empty() {
		return pen
	}
	pen = pen.Zoom(min(width/float64(box.Dx()), height/float64(box.Dy())))
	return pen.Move(-float64(box.Min.X+box.Max.X)/2, onlyIf(float64(box.Dy())/2, middle)-float64(box.Max.Y))
}

// fitOf reads data-fit="WIDTH HEIGHT [middle]".
func fitOf(slot *vector.Node) (width, height float64, middle, ok bool) {
	size, middle := strings.CutSuffix(slot.Text("fit"), " middle")
	_, err := fmt.Sscanln(size, &width, &height)
	return width, height, middle, err == nil
}
