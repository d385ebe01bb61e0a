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

// A refusal is an error that is worded for the player.
type refusal string

func (r refusal) Error() string { return string(r) }

const (
	errNoFight refusal = "A challenge needs a fight to join."
	errCrowded refusal = "There is room for only 50 monsters at once."
)

// Crowded reports whether an error of Challenge means that the field is full.
func Crowded(err error) bool { return errors.Is(err, errCrowded) }

// Challenge adds a goblin of that name, in the first defeated place or else a
// new one. It takes no turn. The error is a sentence for the player.
func (g *Game) Challenge(typed string) ([]Event, error) {
	if g.phase != Fighting {
		return nil, errNoFight
	}
	called, err := name.Clean(typed)
	if err != nil {
		return nil, err
	}
	if len(living(g.field)) >= mostAlive {
		return nil, errCrowded
	}
	g.record(challengeMove, called)
	g.challenges++
	m := g.muster(Monster{Name: called, Kind: Goblin, HP: challengerHP, Strength: g.challenges, Challenger: true}, g.challengerDice)
	return []Event{{Kind: Challenged, Monster: g.join(m)}}, nil
}

// join puts a latecomer in the first defeated place, or else a new one.
func (g *Game) join(m Monster) Monster {
	place := slices.IndexFunc(g.field, func(m Monster) bool { return !m.alive() })
	if place < 0 {
		place, g.field = len(g.field), append(g.field, m)
	}
	g.field[place] = m
	g.foretell()
	return g.field[place]
}

// SillyName returns a name to offer for the next challenger. It changes with each challenge.
func (g *Game) SillyName() string { return g.roster.silly(g.challenges) }
