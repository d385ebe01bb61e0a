// Package coretest runs the core for tests, under a clock that is moved by hand.
package coretest

import (
	"os"
	"path/filepath"
	"testing"
	"time"

	"foxling/app/core"
	"foxling/app/save"
	"foxling/assets/lang"
	"foxling/pet"
)

// noon is when every test begins.
var noon = time.Date(2026, 3, 2, 12, 0, 0, 0, time.UTC)

// Rig is a core on a data folder.
type Rig struct {
	*core.Core
	Dir    string
	Now    time.Time
	Events []core.Event // all so far
	// OnTick, if set, is called after each tick, as a window's beat is.
	OnTick func()

	t       testing.TB
	options core.Options
	folder  *save.Folder
}

// Open resumes the game in dir at noon. Each change is applied to the default options.
func Open(t testing.TB, dir string, changes ...func(*core.Options)) *Rig {
	r := &Rig{Dir: dir, Now: noon, t: t, options: core.Options{Tuning: pet.DefaultTuning(), Seed: 1, Speed: 1}}
	r.options.Tuning.Companion.Genes.Plain = 1 // so that a hatchling is the stock fox
	r.options.Find = func(tag string) (*lang.Language, bool) { return lang.Find(tag), true }
	t.Cleanup(func() { lang.Use(lang.Find()) })
	for _, change := range changes {
		change(&r.options)
	}
	t.Setenv("TZ", "UTC")
	r.open()
	return r
}

func (r *Rig) open() {
	folder, err := save.Open(r.Dir, nil)
	if err != nil {
		r.t.Fatal(err)
	}
	r.t.Cleanup(func() { _ = folder.Close() })
	if r.Core, err = core.New(folder, r.options, r.Now); err != nil {
		r.t.Fatal(err)
	}
	r.folder = folder
	r.Listen(func(events []core.Event) { r.Events = append(r.Events, events...) })
}

// Wait lets time pass in ticks short enough not to count as the computer's sleep.
func (r *Rig) Wait(d time.Duration) {
	for ; d > 0; d -= core.SleepGap {
		r.Sleep(min(d, core.SleepGap))
	}
}

// WaitUntil waits a second at a time until the fox is in a state.
func (r *Rig) WaitUntil(state pet.State) {
	for r.Fox().State != state {
		r.Wait(time.Second)
	}
}

// Sleep moves the clock between two ticks.
func (r *Rig) Sleep(d time.Duration) {
	r.Now = r.Now.Add(d)
	if r.Tick(r.Now); r.OnTick != nil {
		r.OnTick()
	}
}

// Kill ends the launch with no last save, and opens the folder again later.
func (r *Rig) Kill(later time.Duration) {
	if err := r.folder.Close(); err != nil {
		r.t.Fatal(err)
	}
	r.Now, r.OnTick = r.Now.Add(later), nil
	r.open()
}

// Restart quits, and opens the folder again later.
func (r *Rig) Restart(later time.Duration) {
	r.Close()
	r.Kill(later)
}

// Replace writes a file of the data folder from outside, once the core's own writes are done.
func (r *Rig) Replace(name string, text []byte) {
	r.Restart(0)
	if err := os.WriteFile(filepath.Join(r.Dir, name), text, 0o600); err != nil {
		r.t.Fatal(err)
	}
}

// Fox is the view of the fox.
func (r *Rig) Fox() pet.View { return r.View().Fox }

// Hatch shows the fox of a pace, in plain sight, hatches it and leaves it the name that it came with.
func (r *Rig) Hatch(pace pet.Pace) *Rig {
	r.Send(core.Show(pace))
	r.Send(core.SetSight(core.InSight))
	r.Send(core.Press(pet.Middle))
	r.Wait(4 * time.Second)
	if n := r.View().Notice; n != nil && n.Kind == core.Met {
		r.Send(core.DismissNotice{Notice: n})
		r.Sleep(0)
	}
	return r
}

// Count tells how many events so far were of a kind.
func (r *Rig) Count(kind core.EventKind) (n int) {
	for _, e := range r.Events {
		if e.Kind == kind {
			n++
		}
	}
	return n
}
