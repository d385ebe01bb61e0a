package fox

import (
	"strconv"
	"strings"

	"foxling/assets/vector"
)

// headPlaces are the places on the head, each from the middle of the skull.
var headPlaces = map[string]func(g *figure, st stance) point{
	"head":  func(*figure, stance) point { return point{} },
	"crown": func(g *figure, _ stance) point { return point{0, g.overHat(crown - 5)} },
	"eyes":  func(g *figure, st stance) point { return st.onFace(0, g.Eye.y) },
	"nose":  func(_ *figure, st stance) point { return st.onFace(10, 22) },
	"mouth": func(_ *figure, st stance) point { return st.onFace(8, 37) },
	"chin":  func(*figure, stance) point { return point{0, chin} },
}

// bodyPlaces are from the seat, on a young fox.
var bodyPlaces = map[string]point{"seat": {}, "belly": {0, -24}, "chest": {0, -46}}

// pawPlaces are the paws, as indexes of sides.
var pawPlaces = map[string]int{"left": 0, "right": 1}

// onFace is a point down the middle of the face, which a turned head carries so much further than the eyes.
func (s stance) onFace(snout, y float64) point {
	return point{s.faceMiddle() + snout*s.turned, s.look.y + y}
}

// splitPlace reads "X,Y", "NAME" or "NAME(X,Y)".
func splitPlace(text string) (name string, offset point, ok bool) {
	name, pair, shifted := strings.Cut(strings.TrimSuffix(text, ")"), "(")
	if !shifted {
		if !strings.Contains(text, ",") {
			return text, point{}, true
		}
		name, pair = "", text
	}
	first, second, _ := strings.Cut(pair, ",")
	x, errX := strconv.ParseFloat(first, 64)
	y, errY := strconv.ParseFloat(second, 64)
	return name, point{x, y}, errX == nil && errY == nil
}

func locate(in, pen vector.Pen) point {
	x, y := in.Locate(pen)
	return point{x, y}
}

// Riding takes the scene's pen to a place as data-on writes it, such as "nose(4,0)", for the caller to paint there.
func (s Scene) Riding(pen vector.Pen, place string) vector.Pen {
	st := s.set(pen)
	if st.pose == nil {
		return pen
	}
	return st.place(pen, st.fox, place)
}

// place is a pen at a place that an attribute names. A bare point is in home's space.
func (s *set) place(home vector.Pen, fox *player, text string) vector.Pen {
	name, offset, _ := splitPlace(text) // Faults finds a bad one
	pen := home
	if id, isElement := strings.CutPrefix(name, "#"); isElement {
		if n := s.element(id); n != nil {
			_, pen = n.Pens(s.pen, s.director())
		}
	} else if fox != nil && name != "" {
		pen = fox.place(home, name)
	}
	return pen.Move(offset.x, offset.y)
}

// element is the first with an id, but one that shows comes before one that does not.
func (s *set) element(id string) (found *vector.Node) {
	for n := range s.pose.All() {
		if n.ID() != id {
			continue
		}
		if n.Shows() {
			return n
		}
		if found == nil {
			found = n
		}
	}
	return found
}

// carry takes an element to the places of its data-on.
func (s *set) carry(home vector.Pen, n *vector.Node) vector.Pen {
	const deepest = 4 // which ends a circle of elements that ride on each other
	if s.depth >= deepest {
		return home
	}
	s.depth++
	pen, sum := home, 0.0
	for _, share := range n.Shares("on") {
		if sum += share.Weight; sum > 0 {
			pen = pen.Towards(s.place(home, s.fox, share.Value), share.Weight/sum)
		}
	}
	s.depth--
	return pen
}

// place is a pen on the fox, in the scene's units. On the head it turns and grows with the head,
// on the body it leans with the body, and on a paw or the tail it stays as home is.
func (p *player) place(home vector.Pen, name string) vector.Pen {
	unit := 1 / (stock().Size * stock().InScene)
	if on := headPlaces[name]; on != nil {
		at := on(p.g, p.st)
		return p.skull().Move(at.x, at.y).Zoom(unit)
	}
	if i, isPaw := pawPlaces[name]; isPaw {
		paw := p.arms[i].paw
		at := locate(home, p.body().Move(sides[i]*paw.x, paw.y))
		return home.Move(at.x, at.y)
	}
	if name == "tail" {
		at := locate(home, p.tailTip())
		return home.Move(at.x, at.y)
	}
	at := bodyPlaces[name]
	return p.g.unstretched(p.body().Move(at.x, at.y)).Zoom(1 / (p.g.Size * p.g.InScene))
}

// tailTip is that of the tail or, for an elder, of the second from the right.
func (p *player) tailTip() vector.Pen {
	seat := p.g.place(p.ground, p.st)
	if p.g.Elder {
		return seat.Move(0, -28).Turn(51+0.3*(p.st.tail-5)).Move(0, -175)
	}
	tip := p.g.tail.tip()
	return p.g.placeTail(seat, p.st).Move(tip.x, tip.y)
}
