package games

import (
	"context"

	"github.com/qmuntal/stateless"
)

// Trigger moves a session from one phase to another.
type Trigger string

// The triggers that the games share.
const (
	Start Trigger = "start"
	Play  Trigger = "play" // on from a preview, a pause, a choice or a win
	Pause Trigger = "pause"
	Leave Trigger = "leave"
	Win   Trigger = "win"
	Lose  Trigger = "lose"
)

// Chart is a state machine that cannot fail, as it has no guards or actions.
type Chart struct{ *stateless.StateMachine }

// Send fires a trigger.
func (c Chart) Send(trigger stateless.Trigger) { _ = c.Fire(trigger) }

// NewChart returns a machine that keeps its state wherever at points just then,
// and ignores what it does not permit.
func NewChart[State comparable](at func() *State) Chart {
	chart := stateless.NewStateMachineWithExternalStorage(
		func(context.Context) (stateless.State, error) { return *at(), nil },
		func(_ context.Context, to stateless.State) error {
			*at() = to.(State)
			return nil
		},
		stateless.FiringImmediate,
	)
	chart.OnUnhandledTrigger(func(context.Context, stateless.State, stateless.Trigger, []string) error { return nil })
	return Chart{chart}
}
