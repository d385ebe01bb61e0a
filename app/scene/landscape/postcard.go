package landscape

import (
	"strconv"
	"strings"

	"foxling/assets/cast"
	"foxling/assets/fox"
	"foxling/assets/vector"
)

// A postcard's size.
const (
	CardWidth  = 480
	CardHeight = 320
)

// Postcard is a card with a fox in it, from its top left.
type Postcard struct {
	ID  string
	Fox fox.Look
}

// Paint implements vector.Picture.
func (p Postcard) Paint(pen vector.Pen) {
	if pen = pen.Clip(0, 0, CardWidth, CardHeight); pen.Hidden() { // which spares reading its file
		return
	}
	cast.Drawing{Kind: cast.Postcard, ID: p.ID, Pose: "card"}.PaintWith(pen, func(pen vector.Pen, slot string) {
		if picture := p.inSlot(slot); picture != nil {
			picture.Paint(pen)
		}
	})
}

// inSlot reads "fox MOVE FRAME [left]" or "KIND ID POSE". Anything else is nil.
func (p Postcard) inSlot(slot string) vector.Picture {
	if d, ok := cast.InSlot(slot); ok {
		return d
	}
	words := append(strings.Fields(slot), "", "", "", "")
	move := fox.Move(words[1])
	if frame, err := strconv.Atoi(words[2]); words[0] == "fox" && err == nil && (frame < move.Frames()) {
		return fox.Pose{Look: p.Fox, Move: move, Frame: frame, Left: words[3] == "left"}
	}
	return nil
}
