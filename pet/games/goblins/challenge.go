package goblins

import (
	"errors"
	"slices"

	"foxling/pet/name"
)

const (
	challengerHP = 3
	mostAlive    = 50
)

// The refusals of Challenge, beside those of name.Clean.
var (
	ErrCrowded = errors.New("the field is full")
	errNoFight = errors.New("no fight is under way")
)

// Challenge adds a goblin of that name, in the first defeated place or else a
// new one. It takes no turn.
func (g *Game) Challenge(typed string) ([]Event, error) {
	if g.phase != Fighting {
		return nil, errNoFight
	}
	called, err := name.Clean(typed)
	if err != nil {
		return nil, err
	}
	if len(living(g.field)) >= mostAlive {
		return nil, ErrCrowded
	}
	g.record(challengeMove, called)
	g.challenges++
	m := g.rollStats(Monster{Name: called, Kind: Goblin, HP: challengerHP, Strength: g.challenges, Challenger: true}, g.challengerDice)
	return []Event{{Kind: Challenged, Monster: g.join(m)}}, nil
}

// join puts a latecomer in the first defeated place, or else a new one.
func (g *Game) join(m Monster) Monster {
	place := slices.IndexFunc(g.field, func(m Monster) bool { return !m.alive() })
	if place < 0 {
		place, g.field = len(g.field), append(g.field, m)
	}
	g.field[place] = m
	g.planMoves()
	return g.field[place]
}

// SillyName returns a name to offer for the next challenger. It changes with each challenge.
func (g *Game) SillyName() string {
	return pick(g.roster.challengers, g.roster.firstSilly+g.challenges, Goblin)
}
