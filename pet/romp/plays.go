package romp

import "slices"

// abreast is how far apart two foxes stand to play.
const abreast = 60

// corner is the end of what the player sees that has more room for two: the places there, and 1 or -1 for the way to the other end.
func (g *Ground) corner(a, b int) (outer, inner, way float64) {
	left, right := g.From+edge, g.To-edge
	if g.crowding(left, false, a, b)+g.crowding(left+abreast, false, a, b) <= g.crowding(right, false, a, b)+g.crowding(right-abreast, false, a, b) {
		return left, left + abreast, 1
	}
	return right, right - abreast, -1
}

// together is the places in sight, near to some other, at which two foxes end a play.
func together(g Ground, a, b int, near float64) (ofA, ofB float64) {
	g.Foxes = slices.Clone(g.Foxes)
	g.Foxes[a].X = nowhere
	g.Foxes[b].X = g.place(b, near, true)
	return g.place(a, g.Foxes[b].X, true), g.Foxes[b].X
}

// chase has one fox pounce on another and run after it, right across the player's sight. Then they race back.
func (d *Director) chase(g *Ground, who, other int) []Part {
	outer, inner, way := g.corner(who, other)
	far, meet := outer+way*(g.To-g.From-2*edge), Act{Kind: Meet}
	hop := Act{Kind: Play, Move: "celebrate"}
	mine, theirs := together(*g, who, other, outer)
	return []Part{
		{who, []Act{
			travel(g.Foxes[who].X, outer), meet, {Kind: Play, Move: "leap", Left: way < 0},
			run(far - way*abreast), meet, run(mine), meet, hop, d.sit(),
		}},
		{other, []Act{
			travel(g.Foxes[other].X, inner+way*abreast/4), meet,
			run(far), meet, run(theirs), meet, hop, d.sit(),
		}},
	}
}

var duets = []string{"greet_warm", "dance", "sing", "greet_joy"}

// greet brings two foxes together, to do the same thing at once.
func (d *Director) greet(g *Ground, who, other int) []Part {
	mine, theirs := together(*g, who, other, g.Foxes[other].X)
	duet := Act{Kind: Play, Move: duets[d.dice.IntN(len(duets))]}
	return []Part{
		{who, []Act{travel(g.Foxes[who].X, mine), {Kind: Meet}, duet, d.sit()}},
		{other, []Act{travel(g.Foxes[other].X, theirs), {Kind: Meet}, duet, d.sit()}},
	}
}

// Greeting has a fox come up to the companion, and the two say hello. In a mood for no such thing, it only comes.
func (d *Director) Greeting(g *Ground, who int) Part {
	if g.Mood() != Lively {
		return d.Next(g, who)[0]
	}
	x := g.place(who, g.X, true)
	return Part{who, []Act{travel(g.Foxes[who].X, x), {Kind: Cue, Move: "greet_warm", To: g.X}, {Kind: Play, Move: "greet_joy"}, d.sit()}}
}

// tag has a fox pounce on the companion's tail, and make off with the companion after it.
func (d *Director) tag(g *Ground, who int) Part {
	const from, pursuit, lead = 160, 110, 125
	start, way := g.within(g.X+from), -1.0
	if g.X < g.Width/2 {
		way = 1
	}
	return Part{who, []Act{
		travel(g.Foxes[who].X, start), {Kind: Play, Move: "leap", Left: true}, {Kind: Cue, Move: "pet_tail", To: g.X + way*pursuit},
		{Kind: Play, Move: "celebrate"}, {Kind: Go, Move: "trot", To: g.X + way*(pursuit+lead)}, d.sit(),
	}}
}
