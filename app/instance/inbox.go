package instance

import (
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/fsnotify/fsnotify"
	"github.com/gofrs/flock"

	"foxling/pet"
)

// A request is a file in a watched folder, and deleting it is the answer.
// Unlike a socket, that has no limit on the length of its path, and it can
// wait for a first launch that is still starting.
const (
	inboxName  = "inbox"
	requestExt = ".json"
	// A sender holds the lock on a file of the request's name in this folder of the inbox, while it waits.
	waitingName = "waiting"
	// staleAfter is the age at which a request that nobody waits for is dropped.
	staleAfter = 10 * time.Second
	offerFor   = 300 * time.Millisecond
	lookAgain  = 20 * time.Millisecond
)

// Request is what a launch asks for, of itself or of the one that is running. An empty one asks only to raise the window.
// The receiver must check the fields, as the sender may be another version.
type Request struct {
	Play    string   `json:"play,omitempty"`    // the id of the one game to open
	Pace    pet.Pace `json:"pace,omitempty"`    // "" leaves the last one shown
	AtLogin bool     `json:"quiet,omitempty"`   // nothing is raised
	Desktop bool     `json:"desktop,omitempty"` // the companion is let out
	Mute    bool     `json:"mute,omitempty"`
	Lang    string   `json:"lang,omitempty"`  // a locale, for the answer to Press or else for the windows
	Press   string   `json:"press,omitempty"` // buttons, with spaces between; no window is raised
	Reply   string   `json:"reply,omitempty"` // if set, the name under which the sender awaits an answer

	Shortcut Shortcut      `json:"shortcut,omitempty"`
	Length   time.Duration `json:"length,omitempty"` // of the shortcut Focus

	Invite string `json:"invite,omitempty"` // the code of a fox
	Guest  string `json:"guest,omitempty"`  // its name, if it has one

	// What only a first launch can set. Each is "" unless its flag was given.
	TuningDigest string `json:"tuning,omitempty"`
	SpeedFlag    string `json:"speed,omitempty"`
	SeedFlag     string `json:"seed,omitempty"`
}

// Serve hands handle the requests sent to the data folder, for the launch that holds its lock.
// That launch may be too busy, or too near its end, to act. So when is given a function that
// takes and handles those that wait, to call on any goroutine or never. Until then they stay
// with their senders. stop is safe to call even after an error.
func Serve(dir string, when func(take func()), handle func(Request)) (stop func(), err error) {
	inbox := filepath.Join(dir, inboxName)
	watcher, err := watch(inbox)
	if err != nil {
		return func() {}, fmt.Errorf("cannot listen for a second launch: %w", err)
	}
	var listener sync.WaitGroup
	listener.Go(func() {
		for open := true; open; {
			var again <-chan time.Time
			if waiting(inbox) {
				when(func() { collect(inbox, handle) })
				again = time.After(10 * lookAgain)
			}
			select {
			case _, open = <-watcher.Events:
			case _, open = <-watcher.Errors: // events were lost, so look anyway
			case <-again:
			}
		}
	})
	return func() {
		_ = watcher.Close()
		listener.Wait()
	}, nil
}

func watch(inbox string) (*fsnotify.Watcher, error) {
	if err := os.MkdirAll(inbox, 0o700); err != nil {
		return nil, err
	}
	watcher, err := fsnotify.NewWatcher()
	if err != nil {
		return nil, err
	}
	if err := watcher.Add(inbox); err != nil {
		_ = watcher.Close()
		return nil, err
	}
	return watcher, nil
}

func waiting(inbox string) bool {
	entries, _ := os.ReadDir(inbox)
	return slices.ContainsFunc(entries, func(e fs.DirEntry) bool { return e.Type().IsRegular() })
}

// collect handles the waiting requests, oldest first. One that cannot be taken
// yet, as when a virus scanner has it open, stays.
func collect(inbox string, handle func(Request)) {
	entries, _ := os.ReadDir(inbox)
	for _, entry := range entries {
		path := filepath.Join(inbox, entry.Name())
		info, err := entry.Info()
		if err != nil || !info.Mode().IsRegular() {
			continue
		}
		if time.Since(info.ModTime()).Abs() > staleAfter && !awaited(path) { // a file's time can be as wrong as any clock
			_ = os.Remove(path)
			continue
		}
		if filepath.Ext(path) != requestExt {
			continue
		}
		text, err := os.ReadFile(path)
		if err == nil {
			err = os.Remove(path)
		}
		var r Request
		if err == nil && json.Unmarshal(text, &r) == nil {
			handle(r)
		}
	}
}

// waitLock is that of a request, or of its draft.
func waitLock(request string) *flock.Flock {
	return flock.New(filepath.Join(filepath.Dir(request), waitingName, strings.TrimSuffix(filepath.Base(request), requestExt)))
}

// awaited reports whether a request's sender is still there. If not, it clears away its lock.
func awaited(request string) bool {
	lock := waitLock(request)
	if free, err := lock.TryLock(); err == nil && !free {
		return true
	}
	discard(lock)
	return false
}

func discard(lock *flock.Flock) {
	_ = lock.Unlock()
	_ = os.Remove(lock.Path())
}

// offer gives r to the launch that has the data folder open, and returns nil once that has taken it.
// It waits only briefly, so that the caller can go on trying for the folder between offers.
func offer(dir string, r Request) error {
	path := filepath.Join(dir, inboxName, fmt.Sprintf("%d-%s%s", time.Now().UnixNano(), rand.Text(), requestExt))
	lock := waitLock(path)
	defer discard(lock)
	if err := post(path, lock, r); err != nil {
		return fmt.Errorf("cannot reach the Foxling that is already running: %w", err)
	}
	for end := time.Now().Add(offerFor); time.Now().Before(end); time.Sleep(lookAgain) {
		if _, err := os.Lstat(path); errors.Is(err, fs.ErrNotExist) {
			return nil
		}
	}
	// Only one side can delete the file, so a request is either taken or withdrawn.
	if errors.Is(withdraw(path), fs.ErrNotExist) {
		return nil
	}
	return errors.New("another Foxling is using this data folder and does not answer")
}

// withdraw deletes a request. Windows refuses while the receiver or a virus scanner has it open, and it must not be left to be offered twice.
func withdraw(path string) error {
	for end := time.Now().Add(staleAfter); ; time.Sleep(lookAgain) {
		if err := os.Remove(path); err == nil || errors.Is(err, fs.ErrNotExist) || time.Now().After(end) {
			return err
		}
	}
}

// post takes a request's lock, and then makes the whole request appear at once.
func post(path string, lock *flock.Flock, r Request) error {
	if err := os.MkdirAll(filepath.Dir(lock.Path()), 0o700); err != nil {
		return err
	}
	if _, err := lock.TryLock(); err != nil {
		return err
	}
	text, err := json.Marshal(r)
	if err != nil {
		return err
	}
	return writeAtOnce(strings.TrimSuffix(path, requestExt), path, text)
}

// writeAtOnce makes a whole file appear in one step, by way of a draft. It does not wait for the disk.
func writeAtOnce(draft, path string, text []byte) error {
	defer os.Remove(draft)
	if err := os.WriteFile(draft, text, 0o600); err != nil {
		return err
	}
	return os.Rename(draft, path)
}
