package garbage

import "foxling/pet/games"

// Width and Height are those of the field, in units.
const (
	Width  = 880
	Height = 400
)

// The sizes of the pictures. Every Pos is the centre of one.
var (
	heroSize   = games.Vec{X: 64, Y: 52}
	ratSize    = games.Vec{X: 52, Y: 28} // without the tail
	benSize    = games.Vec{X: 68, Y: 46}
	canSize    = games.Vec{X: 48, Y: 66}
	litterSize = games.Vec{X: 28, Y: 32}
)

const (
	coneRadius = 22
	kerb       = 4 // between a moving picture and each edge of the field
)

// What hurts has a mean hitbox, and what helps a generous one.
var (
	heroBody   = newBody(heroSize, 38, 30)
	ratBody    = newBody(ratSize, 36, 16)
	benBody    = newBody(benSize, 46, 28)
	canBody    = newBody(canSize, 42, 58)
	litterBody = newBody(litterSize, 26, 28)
)

var (
	heroStart = games.Vec{X: Width - 50, Y: Height / 2}
	canPos    = games.Vec{X: kerb + canSize.X/2, Y: Height / 2}
	benStart  = canPos.Add(games.Vec{X: 66})

	// The cone leaves a wide way on each side, so that it traps nobody.
	coneGround   = games.Box{Min: games.Vec{X: 200, Y: 155}, Max: games.Vec{X: Width - 200, Y: Height - 155}}
	litterGround = games.Box{Min: games.Vec{X: 160, Y: 40}, Max: games.Vec{X: Width - 160, Y: Height - 40}}
)

// body is the shape of one kind of thing.
type body struct {
	hitbox games.Vec
	ground games.Box // where its centre may go
	berth  float64   // from the cone's centre, at which all of the hitbox is clear of it
}

func newBody(picture games.Vec, width, height float64) body {
	hitbox := games.Vec{X: width, Y: height}
	ground := games.Around(games.Vec{X: Width / 2, Y: Height / 2}, Width-picture.X, Height-picture.Y).Inset(kerb)
	return body{hitbox, ground, coneRadius + hitbox.Len()/2}
}

func (b *body) at(pos games.Vec) games.Box { return games.Around(pos, b.hitbox.X, b.hitbox.Y) }

// fit returns the nearest place to pos that is on the field and out of the cone.
func (b *body) fit(pos, cone games.Vec) games.Vec {
	if out := pos.Sub(cone); out.Len() < b.berth {
		return cone.Add(out.Unit().Times(b.berth))
	}
	return b.ground.Clamp(pos)
}

// roundCone turns a direction that would enter the cone along its rim, by the nearer side.
func (b *body) roundCone(pos, way, cone games.Vec) games.Vec {
	out := pos.Sub(cone)
	if out.Len() > b.berth+1 || out.Dot(way) >= 0 {
		return way
	}
	rim := games.Vec{X: -out.Y, Y: out.X}.Unit()
	if rim.Dot(way) < 0 {
		rim = rim.Times(-1)
	}
	// Leaning in keeps it on the rim, where a true tangent would bob off and on.
	return rim.Sub(out.Unit().Times(0.1)).Unit()
}

// Can returns where the can stands.
func (g *Game) Can() games.Vec { return g.can }

// Cone returns where the cone stands on this stage.
func (g *Game) Cone() games.Vec { return g.cone }

// moveCone puts the cone well away from where it was.
func (g *Game) moveCone() {
	const leastMove = 80
	for old := g.cone; g.cone.Dist(old) < leastMove; {
		g.cone = g.dice.In(coneGround)
	}
}
