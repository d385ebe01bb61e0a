package roam

import (
	"math"
	"slices"
	"time"

	"foxling/pet"
	"foxling/pet/meadow"
)

// stalkFrom is how far short of the pointer a stalk begins, and peekFrom how far from the edge a peek ends.
const stalkFrom, peekFrom = 190, 100

// Idle tells of time in which the fox had nothing to do, and answers with an
// errand when it has rested enough. One that must stay keeps its spot.
func (b *Body) Idle(passed time.Duration, v pet.View, stay bool, reach Reach) (Errand, bool) {
	if !unoccupied(v) {
		return Errand{}, false
	}
	if b.rest -= passed.Seconds(); b.rest > 0 || !b.Standing() || len(b.desk.Monitors) == 0 {
		return Errand{}, false
	}
	rest := tuning().Rest
	b.rest = rest[0] + (rest[1]-rest[0])*b.dice.Float64()
	if !b.hasStrolled && !stay {
		b.hasStrolled = true
		return b.stroll(), true
	}
	var picked Errand
	total := 0.0
	for _, e := range b.possible(stay || b.walkBudget < tuning().LongestErrand) {
		if total += tuning().Odds[e.Kind]; b.dice.Float64()*total < tuning().Odds[e.Kind] {
			picked = e
		}
	}
	for picked.Kind == Habit && picked.Move == "" {
		if id := b.habits.Next(v, true); reach(id) <= 1 || !stay && reach(id) <= b.room(picked.Left)+1 {
			picked.Move, picked.Plaything = id, "ball"
		}
	}
	return picked, true
}

// Fetch is the run after a ball that is thrown to the fox's roomier side, and back.
func (b *Body) Fetch(reach float64, stay bool) Errand {
	aim := tuning().Throw + reach
	if b.Inwards() {
		aim = -aim
	}
	return fetch(aim, surface{left: -b.room(true), right: b.room(false)}, 0, reach, stay)
}

// Unoccupied reports whether the fox stands idle, and so has a thought to spare.
func (b *Body) Unoccupied(v pet.View) bool { return unoccupied(v) && b.Standing() }

// GuestInMind is a guest in the meadow that has not been greeted. An idle fox thinks
// of it when a guest has just come, and then at intervals.
func (b *Body) GuestInMind(v pet.View, guests []meadow.Guest, sinceArrival time.Duration) (meadow.Guest, bool) {
	i := slices.IndexFunc(guests, func(g meadow.Guest) bool { return !g.Greeted })
	if i < 0 || !b.Unoccupied(v) || math.Mod(sinceArrival.Seconds(), tuning().ThoughtEvery) >= tuning().Thought {
		return meadow.Guest{}, false
	}
	return guests[i], true
}

// Inwards reports whether the fox has more room to its left.
func (b *Body) Inwards() (left bool) { return b.x > (b.ground().left+b.ground().right)/2 }

// room is how far it can go to one side and be whole on its ground, in its own units.
func (b *Body) room(left bool) float64 {
	ground := b.ground()
	if b.footing == Floor {
		ground = ground.inset((halfTail - halfBody) * b.Unit)
	}
	if left {
		return max(b.x-ground.left, 0) / b.Unit
	}
	return max(ground.right-b.x, 0) / b.Unit
}

func (b *Body) possible(stay bool) []Errand {
	inwards := b.Inwards()
	all := []Errand{{Kind: Habit, Left: inwards}, {Kind: Lie, Left: inwards}}
	if b.footing == Ledge {
		all = append(all, Errand{Kind: Dangle})
	}
	if stay {
		return all
	}
	all = append(all, b.stroll())
	if b.room(inwards) > 2*halfBody {
		all = append(all, Errand{Kind: Leap, Left: inwards})
	}
	// near adds an errand at a place that it can trot to in good time.
	near := func(e Errand, x float64) {
		if way := (x - b.x) / b.Unit; b.ground().holds(x) && math.Abs(way) <= tuning().TrotSpeed*tuning().LongestErrand {
			e.Go, e.Hurry = way, math.Abs(way) > tuning().WalkSpeed*tuning().LongestErrand/2
			all = append(all, e)
		}
	}
	pointerX, above := float64(b.desk.Pointer.X), (b.y-float64(b.desk.Pointer.Y))/b.Unit
	if way := (pointerX - b.x) / b.Unit; b.pointerStill >= tuning().PointerRest && above > -40 && above < 1.5*height && math.Abs(way) >= stalkFrom && b.ground().holds(pointerX) {
		near(Errand{Kind: Stalk, Left: way < 0}, pointerX-math.Copysign(stalkFrom*b.Unit, way))
	}
	if b.footing == Ledge {
		return append(all, Errand{Kind: HopDown, Left: !inwards})
	}
	near(Errand{Kind: Peek, Left: true, Return: peekFrom}, b.floor().left)
	near(Errand{Kind: Peek, Return: -peekFrom}, b.floor().right)
	if ledge, ok := b.ledge(); ok {
		from := b.floor().clamp(ledge.inset(-2 * height * b.Unit).clamp(b.x))
		near(Errand{Kind: Jump, Left: from > (ledge.left+ledge.right)/2}, from)
	}
	return all
}

func (b *Body) stroll() Errand {
	e := Errand{Kind: Stroll, Hurry: b.dice.IntN(3) == 0, Left: b.dice.IntN(2) == 0}
	speed := tuning().WalkSpeed
	if e.Hurry {
		speed = tuning().TrotSpeed
	}
	way := speed * tuning().LongestErrand * (0.5 + 0.5*b.dice.Float64())
	if b.room(e.Left) < way {
		e.Left = b.Inwards()
	}
	if e.Go = min(way, b.room(e.Left)); e.Left {
		e.Go = -e.Go
	}
	return e
}

// WishInMind is a wish that has not been granted. An idle fox thinks of each in turn, at intervals, and all the while that it is pointed at.
func (b *Body) WishInMind(v pet.View, wishes []meadow.Wanted, since time.Duration, pointed bool) (meadow.Wanted, bool) {
	turn, into := math.Modf(since.Seconds() / tuning().WishEvery)
	if !b.Unoccupied(v) || into*tuning().WishEvery >= tuning().Thought && !pointed {
		return meadow.Wanted{}, false
	}
	open := slices.DeleteFunc(slices.Clone(wishes), func(w meadow.Wanted) bool { return w.Granted })
	if len(open) == 0 {
		return meadow.Wanted{}, false
	}
	return open[int(turn)%len(open)], true
}
