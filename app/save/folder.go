// Package save keeps the game and the settings in the data folder, safe from
// crashes, damage and a second launch. docs/playing/save.md describes the files.
package save

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"sync"
	"sync/atomic"
	"time"

	"foxling/app/settings"
)

const (
	// writeGap is the least time between two writes. It leaves 50 ms for the
	// write itself, so that a change is on disk within 250 ms.
	writeGap = 200 * time.Millisecond
	// retryGap is the wait after a failed write, unless a change comes sooner.
	retryGap = 2 * time.Second
)

// DefaultDir returns the data folder to use when the player names none.
func DefaultDir() (string, error) {
	config, err := os.UserConfigDir()
	if err != nil {
		return "", fmt.Errorf("cannot find a folder for the save (name one with --data-dir): %w", err)
	}
	return filepath.Join(config, "foxling"), nil
}

// Folder is an open data folder. Its methods may be called from any goroutine.
type Folder struct {
	game     Game
	settings settings.Settings

	mu     sync.Mutex
	unseen []Notice // never changed in place

	diskMu       sync.Mutex // taken before mu
	disk         *disk
	onFailure    func(error)
	nextGame     atomic.Pointer[Game] // nil when there is nothing to write
	nextSettings atomic.Pointer[settings.Settings]
	nextNotices  atomic.Pointer[[]Notice]
	changed      chan struct{}
	closing      chan struct{}
	close        func() error
}

// Open locks and loads a data folder, and repairs a bad save from its copies.
// It fails only with ErrInUse or errNewer. A folder that cannot be made or
// written still opens, with whatever can be read.
//
// onFailure, which may be nil, is called once for each spell of failing saves,
// and never before the first Save or SaveSettings. It runs on the writer's
// goroutine, so it must not wait for one that calls Close.
func Open(dir string, onFailure func(error)) (*Folder, error) {
	return open(dir, onFailure, time.Now)
}

// open is Open with the clock that dates the copies.
func open(dir string, onFailure func(error), now func() time.Time) (*Folder, error) {
	d := &disk{dir: dir, now: now}
	if err := d.claim(); errors.Is(err, ErrInUse) {
		return nil, err
	}
	found, err := d.find()
	if err != nil {
		_ = d.release()
		return nil, err
	}
	f := &Folder{
		game:      found.game,
		disk:      d,
		onFailure: onFailure,
		changed:   make(chan struct{}, 1),
		closing:   make(chan struct{}),
	}
	d.onOutsideChange = f.addNotice
	f.loadAndRepair(found)
	var writer sync.WaitGroup
	writer.Go(f.keepWriting)
	f.close = sync.OnceValue(func() error {
		close(f.closing)
		writer.Wait()
		return cmp.Or(f.Flush(), d.release())
	})
	return f, nil
}

// loadAndRepair loads the settings and repairs what is bad. The notices are written first, so that a kill loses none.
func (f *Folder) loadAndRepair(found finding) {
	var faults, fresh []Notice
	if n, troubled := found.notice(); troubled {
		fresh = []Notice{n}
	}
	f.settings, faults = f.disk.loadSettings()
	f.unseen = f.disk.mergeNotices(append(fresh, faults...))
	f.disk.repair(found)
	if len(faults) > 0 {
		_ = f.disk.storeSettings(f.settings) // or the next store sets the file aside
	}
}

// Game returns the game as it was loaded.
func (f *Folder) Game() Game { return f.game.clone() }

// Settings returns the settings as they were loaded.
func (f *Folder) Settings() settings.Settings { return f.settings }

// Save has a copy of g written soon, unless a later Save overtakes it. It never blocks.
func (f *Folder) Save(g Game) {
	f.nextGame.Store(new(g.clone()))
	f.wake()
}

// SaveSettings is Save for the settings.
func (f *Folder) SaveSettings(s settings.Settings) {
	f.nextSettings.Store(&s)
	f.wake()
}

// Close writes what is waiting and unlocks the folder. Nothing is written after it.
func (f *Folder) Close() error { return f.close() }

func (f *Folder) wake() {
	select {
	case f.changed <- struct{}{}:
	default:
	}
}

// keepWriting writes a lone change at once, and a stream of them once every writeGap.
func (f *Folder) keepWriting() {
	var retry <-chan time.Time // nil unless saves are failing
	for {
		select {
		case <-f.changed:
		case <-retry:
		case <-f.closing:
			return
		}
		rested := time.After(writeGap)
		if err := f.Flush(); err == nil {
			retry = nil
		} else {
			if retry == nil && f.onFailure != nil {
				f.onFailure(err)
			}
			retry = time.After(retryGap)
		}
		select {
		case <-rested:
		case <-f.closing:
			return
		}
	}
}

// Flush writes what is waiting, and waits for the disk.
func (f *Folder) Flush() error {
	f.diskMu.Lock()
	defer f.diskMu.Unlock()
	if err := cmp.Or(
		writeWaiting(&f.nextGame, f.disk.store),
		writeWaiting(&f.nextSettings, f.disk.storeSettings),
		writeWaiting(&f.nextNotices, f.disk.storeNotices),
	); err != nil {
		return fmt.Errorf("cannot save: %w", err)
	}
	return nil
}

// writeWaiting leaves the value waiting if its write fails, or if a later one came meanwhile.
func writeWaiting[T Game | settings.Settings | []Notice](next *atomic.Pointer[T], write func(T) error) error {
	value := next.Load()
	if value == nil {
		return nil
	}
	if err := write(*value); err != nil {
		return err
	}
	next.CompareAndSwap(value, nil)
	return nil
}

// SetAside writes a game that is played no more into the set-aside folder, and returns the file's name there.
// Unlike Save, it waits for the disk.
func (f *Folder) SetAside(g Game) (file string, err error) {
	f.diskMu.Lock()
	defer f.diskMu.Unlock()
	text, err := encode(g.clone())
	if err == nil {
		err = f.disk.claim()
	}
	if err != nil {
		return "", err
	}
	aside := f.disk.asideFor(saveName)
	if err := f.disk.write(aside, text); err != nil {
		return "", err
	}
	return filepath.Base(aside), nil
}

// SetAsideForClock is SetAside with a notice, for a game that a change of the wall clock has replaced.
func (f *Folder) SetAsideForClock(g Game) {
	file, _ := f.SetAside(g) // the notice then offers none, and the next save reports the trouble
	f.diskMu.Lock()
	defer f.diskMu.Unlock()
	f.addNotice(Notice{About: aboutClock, File: file})
}

// ReadAside returns the game in a notice's File.
func (f *Folder) ReadAside(n Notice) (Game, error) {
	g, _, err := f.disk.read(filepath.Join(asideName, filepath.Base(n.File)))
	return g.clone(), err
}
