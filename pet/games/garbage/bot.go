package garbage

import (
	"math"

	"foxling/pet/games"
)

// A bot has a person's limits: it sees late, changes keys only now and then, and misjudges speeds.
const (
	lateSteps = 12
	beatSteps = 4
	misjudge  = 0.1 // of a rat's speed, on each axis
)

// How a bot weighs its ways.
const (
	beatsAhead = 8
	wariness   = 22.0  // the gap at which a rat begins to count
	fearWeight = 400.0 // in units of the way still to go
)

// The first entry is to stand still.
var keyings = [...]games.Vec{{}, {X: -1}, {X: -1, Y: -1}, {X: -1, Y: 1}, {Y: -1}, {Y: 1}, {X: 1, Y: -1}, {X: 1, Y: 1}, {X: 1}}

// Bot plays by keys. It knows the rules, and of the game only what the screen showed 0.2 s ago.
type Bot struct {
	careful    bool // it keeps clear of rats, and does not just run for its goal
	dice       games.Dice
	stage, try int
	steps      int // in this try
	sights     [lateSteps + 1]sight
	keys       games.Vec
	threats    [beatsAhead][]games.Box // where the hero's centre must not be, beat by beat
}

// sight is what the screen showed before one step, and the keys held during it.
type sight struct {
	moving     bool
	statues    bool
	hero       Hero
	rats       []Rat
	goal, cone games.Vec
	slot       Item
	keys       games.Vec
}

// NewDemoBot returns the best bot, which keeps clear of rats and uses its items.
func NewDemoBot(seed uint64) *Bot {
	return &Bot{careful: true, dice: games.NewDice(seed, botStream)}
}

// Input returns what the bot does in the coming step. It never calls GoOn.
func (b *Bot) Input(g *Game) Input {
	status := g.Status()
	if g.Phase() != Playing && g.Phase() != Preview {
		return Input{}
	}
	if status.Stage != b.stage || status.Try != b.try || status.Seconds == 0 && b.sight(1).moving {
		b.stage, b.try, b.steps, b.keys = status.Stage, status.Try, 0, games.Vec{}
	}
	b.steps++
	now := b.sight(0)
	now.see(g)
	if b.steps <= lateSteps || !now.moving {
		return Input{}
	}
	if b.steps%beatSteps == 0 {
		b.keys = b.choose(gait{g.speedOf(b.sight(lateSteps).hero), g.grip(), g.Cone()})
	}
	now.keys = b.keys
	return Input{Keys: b.keys, Use: b.sight(lateSteps).slot != Nothing}
}

func (b *Bot) sight(stepsAgo int) *sight {
	return &b.sights[(b.steps+len(b.sights)-stepsAgo)%len(b.sights)]
}

func (s *sight) see(g *Game) {
	*s = sight{
		moving: g.Phase() == Playing, hero: g.Hero(), rats: s.rats[:0],
		goal: g.Can(), cone: g.Cone(), slot: g.Slot(), statues: g.twist == Statues,
	}
	for _, r := range g.Rats() {
		if g.Sees(r) {
			r.Vel = r.Vel.Times(g.haste(&r))
			s.rats = append(s.rats, r)
		}
	}
	if g.Wanted() == 0 {
		return
	}
	best := math.Inf(1)
	for _, l := range g.Litter() {
		way := s.hero.Pos.Dist(l.Pos)
		if g.Wanted() == 1 {
			way += l.Pos.Dist(canPos)
		}
		if way < best {
			s.goal, best = l.Pos, way
		}
	}
}

// choose picks the keys for the coming beat.
func (b *Bot) choose(gait gait) games.Vec {
	seen := b.sight(lateSteps)
	pos, vel, late := seen.hero.Pos, seen.hero.Vel, 0
	for ago := lateSteps; ago > 0; ago-- {
		if s := b.sight(ago); s.moving {
			pos, vel = gait.move(pos, vel, s.keys.Unit(), 1)
			late++
		}
	}
	best := towards(pos, seen.goal, seen.cone)
	if !b.careful {
		return best
	}
	b.foresee(seen, pos, late)
	least := b.cost(seen, pos, vel, best, 1, gait, math.Inf(1))
	for _, keys := range keyings {
		if seen.statues && walk(pos, keys.Unit(), 1, seen.cone) == pos {
			continue // waiting changes nothing
		}
		for _, beats := range [...]int{3, beatsAhead} {
			if cost := b.cost(seen, pos, vel, keys, beats, gait, least); cost < least {
				best, least = keys, cost
			}
		}
	}
	return best
}

// towards returns the keys that lead most nearly to a goal, or past the cone if that is in the way.
func towards(pos, goal, cone games.Vec) games.Vec {
	way := goal.Sub(pos).Unit()
	if ahead := cone.Sub(pos).Dot(way); ahead > 0 && ahead < pos.Dist(goal) {
		side := games.Vec{X: -way.Y, Y: way.X}
		if off := pos.Sub(cone).Dot(side); math.Abs(off) < heroBody.berth {
			way = cone.Add(side.Times(math.Copysign(1.5*heroBody.berth, off))).Sub(pos).Unit()
		}
	}
	way = way.Times(1.3) // so that rounding splits the circle into even eighths
	return games.Vec{X: math.Round(way.X), Y: math.Round(way.Y)}
}

// foresee guesses that rats bounce off walls like light, and that Ben makes for the hero.
func (b *Bot) foresee(seen *sight, hero games.Vec, late int) {
	for beat := range b.threats {
		b.threats[beat] = b.threats[beat][:0]
	}
	for _, r := range seen.rats {
		slip := 2 * misjudge * r.Vel.Len()
		vel, ground := b.dice.In(games.Around(r.Vel, slip, slip)), r.body().ground
		size := r.body().hitbox.Add(heroBody.hitbox)
		for beat := range b.threats {
			pos := r.Pos.Add(vel.Times(seconds(late + (beat+1)*beatSteps)))
			if r.Ben {
				pos = r.Pos.Add(hero.Sub(r.Pos).Limit(pos.Dist(r.Pos)))
			}
			pos = pos.Towards(ground.Clamp(pos), 2)
			if pos.Dist(hero) < Height*2/3 {
				b.threats[beat] = append(b.threats[beat], games.Around(pos, size.X, size.Y))
			}
		}
	}
}

// cost weighs holding some keys for some beats, and then making for the goal. It gives up once the sum has reached a limit.
func (b *Bot) cost(seen *sight, pos, vel, keys games.Vec, beats int, gait gait, limit float64) float64 {
	fear, left := 0.0, 0.0
	for beat, threats := range b.threats {
		if left+fearWeight*fear >= limit {
			break
		}
		if beat >= beats {
			keys = towards(pos, seen.goal, seen.cone)
		}
		pos, vel = gait.move(pos, vel, keys.Unit(), beatSteps)
		left += pos.Dist(seen.goal) / beatsAhead
		for _, threat := range threats {
			gap := max(threat.Min.X-pos.X, pos.X-threat.Max.X, threat.Min.Y-pos.Y, pos.Y-threat.Max.Y)
			if near := 1 - gap/wariness; near > 0 {
				fear += near * near / float64(beat+2)
			}
		}
	}
	return left + fearWeight*fear
}
