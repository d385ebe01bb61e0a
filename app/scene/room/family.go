package room

import (
	"image"
	"slices"

	"foxling/app/core"
	"foxling/app/scene"
	"foxling/app/scene/landscape"
	"foxling/app/words"
	"foxling/assets/fox"
	"foxling/assets/vector"
	"foxling/pet"
	"foxling/pet/gene"
	"foxling/pet/meadow"
	"foxling/pet/romp"
)

// familyZoom is that of the family in the room, against the meadow.
const familyZoom = 0.95

// relative is one of the family in the room. The zero one is not there.
type relative struct {
	vector.Placed
	who    *pet.Relative
	floor  float64 // the line of the floor that it is on, or over
	asleep bool
}

// answer is a relative's to the player.
const answer fox.Move = "greet_warm"

// greeting is an answer that is playing.
type greeting struct {
	who  gene.Genome
	left int // frames
}

// small is about what a relative covers.
func small(x, y int) image.Rectangle { return image.Rect(x-34, y-76, x+48, y) }

func (r relative) box() image.Rectangle { return small(int(r.X), int(r.Y)) }

func (r relative) layer(l light) Layer {
	const reach = 70
	picture := l.on(r.box(), foxDarkens).Over(r.Picture)
	if _, fleeting := r.Picture.(vector.Fleeting); fleeting {
		picture = vector.Fleeting{Picture: picture}
	}
	return Layer{Placed: vector.Placed{Picture: picture, X: r.X, Y: r.Y}, Box: r.box().Inset(-reach), Moves: true}
}

// withFamily adds the relatives at a frame: in a heap with the fox at night, and otherwise about the floor. They keep clear of
// the furnishings of a room, which may not be the view's while the player rearranges that.
func (f Fox) withFamily(v *core.View, r meadow.Room, frame int, greeted greeting) Fox {
	home := scene.AtHome(v.Family)
	if len(home) == 0 {
		return f
	}
	mood := romp.MoodOf(v.Fox, landscape.Dark(v))
	if mood == romp.Bedtime {
		return f.withHeap(v, home, max(frame, 0))
	}
	places := seats(r, len(home))
	for i, one := range home {
		at := places[i]
		pose := fox.Pose{Look: scene.PastLook(one.Portrait), Move: "lie", Frame: max(frame, 0) + 10*i, Left: at.X > Width/2}
		if mood == romp.Lively {
			pose.Move, pose.Frame = idling(i, frame)
		}
		if one.Genes == greeted.who && greeted.left > 0 && mood == romp.Lively {
			pose.Move, pose.Frame = answer, answer.Frames()-greeted.left
		}
		picture := scene.Extra(pose, familyZoom*scene.RelativeZoom(pose.Look), scene.Shade{})
		f.family[i] = relative{Placed: vector.Placed{Picture: picture, X: float64(at.X), Y: float64(at.Y)}, who: &home[i], floor: float64(at.Y)}
	}
	slices.SortStableFunc(f.family[:len(home)], func(a, b relative) int { return int(a.floor - b.floor) })
	return f
}

// idling is what the ith relative does at a frame: it sits, and now and then has a habit, each at its own time.
func idling(i, frame int) (fox.Move, int) {
	const every, apart = 264, 70
	if frame == Still {
		return fox.Idle, 0
	}
	frame += apart * i
	habit := idlings[(frame/every+2*i)%len(idlings)]
	if into := frame%every - (every - habit.Frames()); into >= 0 {
		return habit, into
	}
	return fox.Idle, frame % every
}

// withHeap piles the family on the fox. Beside a bed, those that are not on top lie on the floor before it.
func (f Fox) withHeap(v *core.View, home []pet.Relative, frame int) Fox {
	const margin, beforeBed = 52, 8
	x, y, scale := f.X, f.Y, foxScale
	switch {
	case !Home(v.Fox):
		x, y = clearing(v.Meadow.Room)
		f.Y = y
	case f.Using != "":
		still := f.scene
		still.Drawing.Frame = 0 // the heap does not follow each breath
		dx, dy, _ := still.Seat()
		if f.mirrored {
			dx = -dx
		}
		x, y = x+dx, y+dy
	}
	for i, s := range scene.Heap(home, Home(v.Fox), frame) {
		r := relative{who: s.Who, floor: f.Y + 1, asleep: true}
		if r.Y = y + scale*s.Y; f.Using != "" && s.Beside {
			r.Y += f.Y - y + beforeBed
		}
		if f.mirrored {
			s.X = -s.X
		}
		r.X = min(max(x+scale*s.X, margin), Width-margin)
		r.Picture = vector.Mirrored{Picture: vector.Zoomed{Picture: s.Picture, Zoom: scale}, Mirror: f.mirrored}
		f.family[i] = r
	}
	return f
}

// Greet has the relative at a place in the room answer, if one is there, and returns its name and what it says.
func (d *Dweller) Greet(v *core.View, x, y float64) (name, says string, there bool) {
	f := d.Fox(v)
	for _, r := range slices.Backward(f.family[:]) {
		box := r.box()
		if r.asleep {
			box = image.Rect(-36, -46, 36, 4).Add(image.Pt(int(r.X), int(r.Y)))
		}
		if r.Picture != nil && image.Pt(int(x), int(y)).In(box) {
			d.greeted = greeting{r.who.Genes, answer.Frames()}
			d.actor.Sound("touch/soft")
			return r.who.Name, words.RelativeSays(r.who.Temperament, r.asleep, v.Fox.State), true
		}
	}
	return "", "", false
}
