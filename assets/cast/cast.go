// Package cast draws all that a catalogue names: visitors, things, festivals, places and postcards. Each is
// one puppet, art/KIND/ID.svg, which is read only when it is shown. docs/making/content.md says how to add one.
package cast

import (
	"embed"
	"io/fs"
	"math"
	"strconv"
	"strings"

	"foxling/assets/vector"
)

//go:embed art
var art embed.FS

// Kind is a folder of drawings.
type Kind string

// The kinds.
const (
	Visitor  Kind = "visitors"
	Thing    Kind = "things"
	Festival Kind = "festivals"
	Prop     Kind = "props"
	Postcard Kind = "postcards"
	Place    Kind = "places"
	Wear     Kind = "wear"

	Wish       Kind = "wishes"
	Crop       Kind = "crops"
	Dish       Kind = "dishes"
	Muddle     Kind = "muddles"
	Furnishing Kind = "furnishings"
	Wall       Kind = "walls"
	Floor      Kind = "floors"
	Desk       Kind = "desk" // what the fox does on the desktop, and beside a job
	Work       Kind = "works"
	Story      Kind = "stories" // by the visitor's id
	Meeting    Kind = "meetings"
	Landmark   Kind = "landmarks"
	Scene      Kind = "scenes" // of the fox, that belong to no catalogue
)

// IDs lists the drawings of a kind.
func (k Kind) IDs() (ids []string) {
	files, _ := fs.ReadDir(art, "art/"+string(k))
	for _, file := range files {
		ids = append(ids, strings.TrimSuffix(file.Name(), ".svg"))
	}
	return ids
}

// Idle is the usual pose of one of a kind's drawings.
func (k Kind) Idle(id string) Drawing { return Drawing{Kind: k, ID: id, Pose: "idle"} }

// Kinds are all the kinds, by the word that names each in a slot.
var Kinds = map[string]Kind{
	"visitor": Visitor, "thing": Thing, "festival": Festival, "prop": Prop, "postcard": Postcard, "place": Place, "wear": Wear,
	"wish": Wish, "crop": Crop, "dish": Dish, "muddle": Muddle, "furnishing": Furnishing, "wall": Wall, "floor": Floor, "scene": Scene,
	"desk": Desk, "work": Work, "story": Story, "meeting": Meeting, "landmark": Landmark,
}

// InSlot is the drawing that a slot names as "KIND ID POSE", such as "thing drum idle", and whether there is one.
func InSlot(slot string) (Drawing, bool) {
	words := strings.Fields(slot)
	if len(words) != 3 || Kinds[words[0]] == "" {
		return Drawing{}, false
	}
	d := Drawing{Kind: Kinds[words[0]], ID: words[1], Pose: words[2]}
	return d, d.Exists()
}

// Poses lists those of a file, or names its first fault.
func (k Kind) Poses(id string) ([]string, error) {
	p, err := Drawing{Kind: k, ID: id}.load()
	if err != nil {
		return nil, err
	}
	return p.Poses(), nil
}

// Drawing is one frame of a pose, which is an element of the file. One that is not there paints nothing.
type Drawing struct {
	Kind     Kind
	ID, Pose string
	Frame    int
}

// usualFrames is the length of a loop with no data-frames.
const usualFrames = 24

// Exists reports whether the pose is drawn.
func (d Drawing) Exists() bool {
	p := d.puppet()
	return p != nil && p.Has(d.Pose)
}

// Attribute is one of the pose's, or "".
func (d Drawing) Attribute(name string) string {
	if p := d.puppet(); p != nil {
		return p.Attribute(d.Pose, name)
	}
	return ""
}

// Frames is the length of the pose's loop, at 12 a second. It is 1 for one that holds still.
func (d Drawing) Frames() int {
	if n, err := strconv.Atoi(d.Attribute("data-frames")); err == nil && n > 0 {
		return n
	}
	return usualFrames
}

// Once reports whether the pose plays once and holds its last frame. Any other loops.
func (d Drawing) Once() bool { return d.Attribute("data-plays") == "once" }

// At is the pose at a frame of a count that never ends.
func (d Drawing) At(frame int) Drawing {
	if d.Once() {
		d.Frame = min(frame, d.Frames()-1)
	} else {
		d.Frame = frame % d.Frames()
	}
	return d
}

// Still is the pose at the frame that best tells its story alone: its data-still, or else its first.
func (d Drawing) Still() Drawing {
	frame, _ := strconv.Atoi(d.Attribute("data-still"))
	return d.At(frame)
}

// Node is the pose at its frame, or nil if it is not drawn.
func (d Drawing) Node() *vector.Node {
	if !d.Exists() {
		return nil
	}
	return d.puppet().Pose(d.Pose, vector.Clock{Frame: float64(d.At(d.Frame).Frame), Frames: float64(d.Frames()), Once: d.Once()})
}

// Paint implements vector.Picture. It leaves the slots empty.
func (d Drawing) Paint(pen vector.Pen) { d.PaintWith(pen, func(vector.Pen, string) {}) }

// PaintWith has fill paint in each of the pose's slots.
func (d Drawing) PaintWith(pen vector.Pen, fill func(pen vector.Pen, slot string)) {
	if n := d.Node(); n != nil {
		n.Paint(pen, vector.Director{Fill: func(pen vector.Pen, slot *vector.Node) { fill(pen, slot.Text("slot")) }})
	}
}

// Fitted is a picture about its own middle, as large as fits a box, and at most Most times its size.
type Fitted struct {
	vector.Picture
	Width, Height, Most float64
}

// Paint implements vector.Picture.
func (f Fitted) Paint(pen vector.Pen) {
	const probe = 0.25
	box := vector.Bounds(f.Picture, probe)
	if box.Empty() {
		return
	}
	zoom := math.Min(f.Most, probe*math.Min(f.Width/float64(box.Dx()), f.Height/float64(box.Dy())))
	f.Picture.Paint(pen.Zoom(zoom).Move(-float64(box.Min.X+box.Max.X)/2/probe, -float64(box.Min.Y+box.Max.Y)/2/probe))
}
