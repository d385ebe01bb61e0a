package actor

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"foxling/app/scene"
	"foxling/assets/fox"
	"foxling/pet"
	"foxling/pet/games"
	"foxling/pet/meadow"
)

// Farewell is the scene of an elder's retiring, which plays on over the egg that it leaves.
const Farewell fox.Move = "farewell"

// openings are played once as a state begins, before its loop.
var openings = map[pet.EventKind]fox.Move{pet.Soiled: fox.Poop, pet.FellAsleep: fox.Doze, pet.Woke: fox.Wake}

var greetings = [...]fox.Move{"greet", "greet_warm", "greet_joy"}

// Hear acts out what the fox has just done. v is how it is afterwards.
func (a *Actor) Hear(e pet.Event, v pet.View) {
	switch e.Kind {
	case pet.Refused:
		if step, _, _ := a.Doing(); !step.Move.Reacts() && !a.Engrossed() {
			a.Do() // so that it can shake its head
		}
		a.shake = 1
	case pet.Petted:
		a.answerTouch(e, v)
	case pet.DidTrick:
		a.Do(Step{Move: fox.Move(e.Trick)})
	case pet.Grew:
		a.grow(e.From, v)
	case pet.BondGrew:
		a.queued = append(a.queued, "bond")
	case pet.MonthOlder:
		a.queued = append(a.queued, "birthday")
	case pet.Retiring:
		a.queued = nil
		a.Do(Step{Move: Farewell, look: new(scene.PastLook(e.Who))})
	case pet.EggLaid:
		if step, _, _ := a.Doing(); step.Move != Farewell {
			a.queued = nil
			a.Do()
		}
	case pet.Jumped: // it is already where it should be
		a.queued, a.owed = nil, nil
		a.Do()
		a.Greet(v)
	case pet.SetOff:
		a.Do(a.plan(v).play(false, fox.SetOff).sit()...)
	case pet.CameHome:
		a.Do(Step{Move: map[bool]fox.Move{false: fox.HomeAgain, true: fox.HomeEarly}[e.Early]})
	case pet.WeatherChanged:
		if step, _, _ := a.Doing(); !a.Engrossed() && step.Move != Posing {
			a.Do(a.plan(v).sit()...)
		}
	case pet.HatchBegan, pet.Hatched, pet.GotHungry, pet.Fed, pet.Celebrated, pet.Settled, pet.Soiled, pet.FellAsleep, pet.Woke, pet.Died:
		steps := a.plan(v).sit()
		if opening, ok := openings[e.Kind]; ok {
			steps = append(steps, Step{Move: opening})
		} else if e.Kind == pet.Celebrated && v.Cleaned {
			steps = append(steps, Step{Move: fox.Clean})
		}
		a.Do(steps...)
		a.arriving = true
	}
}

// Greet has an idle companion welcome the player, as warmly as its bond allows.
func (a *Actor) Greet(v pet.View) {
	if greeting := greetings[v.Greeting]; v.Pace == pet.Companion && loop(v) == fox.Idle && !slices.Contains(a.queued, greeting) {
		a.queued = append(a.queued, greeting)
	}
}

// longAway is an absence after which any fox is overjoyed.
const longAway = 40 * time.Hour

// Welcome has a companion greet the player at once, after a time away. One with a need is glad first, and needy after.
func (a *Actor) Welcome(v pet.View, away time.Duration) {
	if v.State != pet.Idle && !v.State.Needy() || v.Paused || v.SeenAs != "" && v.State == pet.Idle {
		return
	}
	greeting := greetings[v.Greeting]
	if away >= longAway {
		greeting = greetings[len(greetings)-1]
	}
	a.dropGreetings()
	a.Do(Step{Move: greeting})
}

func (a *Actor) dropGreetings() {
	a.queued = slices.DeleteFunc(a.queued, func(m fox.Move) bool { return slices.Contains(greetings[:], m) })
}

// Introduce queues the move with which the fox shows the player a part of the game, and returns it.
func (a *Actor) Introduce(f meadow.Feature) fox.Move {
	move := cmp.Or(map[meadow.Feature]fox.Move{meadow.Garden: "dig", meadow.Bath: "roll", meadow.Hiding: "peek", meadow.Treats: "sniff", meadow.Kitchen: "sniff"}[f], "listen")
	a.queued = append(a.queued, move)
	return move
}

var afterGames = map[games.Performance]fox.Move{games.Poor: "hug_tail", games.Fair: "greet_warm", games.BestYet: "greet_joy"}

// AfterGame queues the fox's answer to how a game went, and returns that move.
func (a *Actor) AfterGame(went games.Performance) fox.Move {
	a.dropGreetings()
	a.queued = slices.Insert(a.queued, 0, afterGames[went])
	return afterGames[went]
}

// Journeying reports whether the fox is being seen off, or is coming home.
func (a *Actor) Journeying() bool {
	return slices.ContainsFunc(a.steps, func(s Step) bool { return s.Move == fox.SetOff || s.Move == fox.HomeAgain || s.Move == fox.HomeEarly })
}

// Answering reports whether the answer to a touch is still playing.
func (a *Actor) Answering() bool {
	step, _, _ := a.Doing()
	return a.touch > 0 || strings.HasPrefix(string(step.Move), "pet_")
}

func (a *Actor) answerTouch(e pet.Event, v pet.View) {
	switch {
	case a.Engrossed():
	case v.State == pet.Egg:
		a.touch = 1
		a.Sound("touch/wobble")
	case loop(v) != fox.Idle:
		a.touch = 1
		a.Sound("touch/soft")
	case e.Favourite:
		a.Do(Step{Move: "pet_bliss"})
	default:
		a.Do(Step{Move: fox.Move("pet_" + e.Spot)})
	}
}

// grow may follow waking, which the fox does in the shape that it is about to leave.
func (a *Actor) grow(from pet.Stage, v pet.View) {
	a.was = scene.Look(v)
	a.was.Stage = string(from)
	if !slices.ContainsFunc(a.steps, func(s Step) bool { return s.Move == fox.Wake }) {
		a.Do(a.plan(v).sit()...)
	}
	for i := range a.steps {
		a.steps[i].look = &a.was
	}
	if a.steps = append(a.steps, Step{Move: fox.Grow}); v.Coat != "" && from != pet.Grown {
		a.steps = append(a.steps, Step{Move: "new_coat"})
	}
}
