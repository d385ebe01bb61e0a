package games

import (
	"context"

	"github.com/qmuntal/stateless"
)

// NewChart returns a machine that keeps its state wherever at points just then,
// and ignores what it does not permit. With no guards or actions, it cannot fail.
func NewChart[State comparable](at func() *State) *stateless.StateMachine {
	chart := stateless.NewStateMachineWithExternalStorage(
		func(context.Context) (stateless.State, error) { return *at(), nil },
		func(_ context.Context, to stateless.State) error {
			*at() = to.(State)
			return nil
		},
		stateless.FiringImmediate,
	)
	chart.OnUnhandledTrigger(func(context.Context, stateless.State, stateless.Trigger, []string) error { return nil })
	return chart
}
