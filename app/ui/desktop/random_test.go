package desktop

import (
	"image"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"foxling/app/core"
	"foxling/app/scene/actor"
	"foxling/app/settings"
	"foxling/pet"
	"foxling/pet/job"
	"foxling/pet/roam"
)

// runOnOwnDesk is run on the desk as the test has set it. It draws only the last beat.
func (r *rig) runOnOwnDesk(beats int) {
	for range beats {
		r.beats++
		r.desk.Idle += actor.BeatTime
		r.passAll(actor.BeatTime)
		r.beatAll(actor.BeatTime)
	}
	r.drawAll()
}

func (r *rig) anythingShows() bool {
	return r.shown || slices.ContainsFunc(r.props, (*prop).showing) || r.flag.shown != flagShape{} || r.caption.words != "" || r.pocket.isOpen() || r.menu.isOpen()
}

func TestWhateverIsDoneTheFoxShowsOnTheScreenButNothingDoesOverALockScreen(t *testing.T) {
	things := []string{"drum", "box", "kite"}
	for seed := range uint64(4) {
		r, dice := letOutOf(t, hatched(t).OwnThings(things...)), rand.New(rand.NewPCG(seed, 9))
		point := func() image.Point { return image.Pt(dice.IntN(screen.Dx()), dice.IntN(screen.Dy())) }
		send := func(commands ...core.Command) {
			for _, c := range commands {
				r.core.Send(c)
				r.runOnOwnDesk(dice.IntN(20))
			}
		}
		tell := func() core.Command {
			return core.TellJob{ID: things[dice.IntN(2)], State: []job.State{job.Working, job.Waiting, job.Done, job.Failed, job.Over, job.Over}[dice.IntN(6)]}
		}
		acts := []func(*propArea){
			func(a *propArea) { a.do(a.prop.clicked) },
			func(a *propArea) { a.do(a.prop.rightClicked) },
			func(a *propArea) {
				a.do(func() { a.prop.body.Lift(point(), 0, 0) })
				a.do(a.prop.lifted)
				r.runOnOwnDesk(dice.IntN(12))
				a.DragEnd()
			},
			func(*propArea) { send(core.CarryOut(things[dice.IntN(3)])) },
			func(*propArea) { send(core.Throw{}) },
			func(*propArea) { send(tell()) },
			func(*propArea) { send(core.Hide(0), core.Unhide{}) },
			func(*propArea) { send(core.TogglePause{}, core.TogglePause{}) },
			func(*propArea) { send(core.Hush(time.Duration(dice.IntN(3)/2) * time.Hour)) },
			func(*propArea) { send(core.OfferCure{}, core.Press(pet.Middle), core.Pet(pet.Head)) },
			func(*propArea) {
				send(core.ChangeSettings(func(s *settings.Settings) {
					s.Stay, s.ReducedMotion, s.FoxSize = dice.IntN(4) == 0, dice.IntN(5) == 0, []string{"small", "large"}[dice.IntN(2)]
				}))
			},
			func(*propArea) { r.core.Wait(time.Duration(dice.IntN(200)) * time.Second) },
			func(*propArea) { r.core.Sleep(time.Duration(dice.IntN(30)) * time.Hour) },
			func(*propArea) {
				r.desk.Idle, r.desk.IdleKnown = time.Duration(dice.IntN(3))*4*time.Minute, seed%2 == 0
			},
			func(*propArea) {
				r.desk.Windows = []roam.Window{{ID: 1, Box: image.Rectangle{point(), point()}.Canon()}}
			},
			func(*propArea) { r.runOnOwnDesk(600) },
			func(*propArea) {
				r.GoIn()
				r.StepOut(point())
			},
			func(*propArea) {
				r.desk.Blanked = true
				r.runOnOwnDesk(1)
				if send(tell(), core.Throw{}); r.anythingShows() {
					t.Fatalf("seed %d: something shows over the lock screen", seed)
				}
				r.desk.Blanked = false
			},
		}
		for i := range 300 {
			acts[dice.IntN(len(acts))](&propArea{prop: r.props[dice.IntN(len(r.props))]})
			if r.runOnOwnDesk(1 + dice.IntN(40)); !r.shown || !r.body.Feet().Sub(image.Pt(0, 1)).In(screen) {
				t.Fatalf("seed %d, act %d: it is at %v, and shows: %v", seed, i, r.body.Feet(), r.shown)
			}
		}
	}
}
