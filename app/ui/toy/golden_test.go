//go:build !race

package toy

import (
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"foxling/app/core"
	"foxling/app/settings"
	"foxling/assets/golden"
	"foxling/pet"
	"foxling/pet/job"
)

// looksLike compares the window with a golden, once its fades are over.
func (r *bench) looksLike(name string) {
	r.t.Helper()
	r.beats(12)
	golden.Check(r.t, name, r.window.Canvas().Capture())
}

func TestTheClassicToyLooksLikeItsGoldens(t *testing.T) {
	r := newRig(t, t.TempDir())
	r.looksLike("classic-egg")
	r.core.Hatch(pet.Classic)
	r.looksLike("classic-idle")
	r.core.WaitUntil(pet.Hungry)
	r.looksLike("classic-hungry")
	r.keys(fyne.KeyReturn)
	r.core.WaitUntil(pet.Pooped)
	r.looksLike("classic-pooped")
	r.keys(fyne.KeyRight, fyne.KeyReturn, fyne.KeyLeft)
	r.careUntil(func(v core.View) bool { return v.Fox.State == pet.Asleep }, time.Second)
	r.beats(48)
	r.looksLike("classic-asleep")
	r.core.WaitUntil(pet.Dead)
	r.beats(48)
	r.looksLike("classic-dead")
}

func TestTheCompanionsToyLooksLikeItsGoldens(t *testing.T) {
	r := hatched(t, pet.Companion)
	r.looksLike("companion-day")
	r.keys(fyne.KeyP)
	r.looksLike("companion-paused")
	r.keys(fyne.KeyP, fyne.KeyM)
	r.looksLike("companion-menu")
	r.keys(fyne.KeyEscape, fyne.KeyLeft, fyne.KeyReturn, fyne.KeyRight)
	r.looksLike("companion-rain")
	r.core.Send(core.ChangeSettings(func(s *settings.Settings) { s.Size = "small" }))
	r.keys(fyne.KeyB)
	r.looksLike("companion-small-ball")
	r.core.Send(core.ChangeSettings(func(s *settings.Settings) { s.Size = "normal" }))
	r.core.Sleep(11 * time.Hour)
	r.dismissPages()
	r.looksLike("companion-night")

	r.core.Sleep(312*24*time.Hour + 12*time.Hour)
	r.careUntil(func(v core.View) bool { return v.Fox.State == pet.Idle && len(v.Meadow.Guests) > 0 }, 10*time.Minute)
	r.fox.goTo(r.core.View().Meadow.Guests[0].Spot, r.core.Fox())
	r.beats(120)
	r.looksLike("companion-winter-guest")
}

func TestTheToyOfATravellerLooksLikeItsGolden(t *testing.T) { seenOff(t).looksLike("companion-away") }

func TestJobsAndFocusTimeInTheToyLookLikeTheirGoldens(t *testing.T) {
	r := hatched(t, pet.Companion)
	r.core.Send(core.Hush(25 * time.Minute))
	r.careUntil(func(v core.View) bool { return v.Fox.State == pet.Idle && v.Fox.Focus.Left < 8*time.Minute }, 20*time.Second)
	r.beats(240)
	r.looksLike("companion-focus")
	r.core.Send(core.TellJob{ID: "1", State: job.Waiting, Name: "my-project"})
	r.beats(24)
	r.looksLike("companion-job-waiting")

	r = hatched(t, pet.Classic)
	r.core.Send(core.TellJob{ID: "1", State: job.Done, Name: "make test"})
	r.beats(12)
	r.looksLike("classic-job-done")
}

func TestTheFamilyInTheToyLooksLikeItsGoldens(t *testing.T) {
	r := withKits(t, 4)
	r.looksLike("family-day")
	r.core.Sleep(11 * time.Hour)
	r.dismissPages()
	r.looksLike("family-heap")
}
