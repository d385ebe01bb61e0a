// Package host deals with the computer around the toy: a second launch,
// crashes, signals and the display.
package host

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"sync"
	"time"

	"github.com/fsnotify/fsnotify"
)

// A request is a file in a watched folder, and deleting it is the answer.
// Unlike a socket, that has no limit on the length of its path, and it can
// wait for a first launch that is still starting.
const (
	inboxName  = "inbox"
	requestExt = ".json"
	answerWait = 5 * time.Second
	// staleAfter is the age at which a request's sender must have died.
	staleAfter = 2 * answerWait
	lookAgain  = 20 * time.Millisecond
)

// Request is what a second launch asks of the first. An empty one asks only to raise the window.
// The receiver must check the fields, as the sender may be another version.
type Request struct {
	Play string `json:"play,omitempty"`
	Pace string `json:"pace,omitempty"`
}

// Listen hands each request sent to the data folder to handle, one at a time on
// another goroutine. Only the launch that holds the folder's lock should listen.
// stop waits for a call of handle to end, and is safe to call even after an error.
func Listen(dir string, handle func(Request)) (stop func(), err error) {
	inbox := filepath.Join(dir, inboxName)
	watcher, err := watch(inbox)
	if err != nil {
		return func() {}, fmt.Errorf("cannot listen for a second launch: %w", err)
	}
	var listener sync.WaitGroup
	listener.Go(func() {
		for open := true; open; {
			var again <-chan time.Time
			if !collect(inbox, handle) {
				again = time.After(lookAgain)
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

// collect handles the waiting requests, oldest first. It reports false if one
// could not be taken yet, as when a virus scanner has it open.
func collect(inbox string, handle func(Request)) (done bool) {
	done = true
	entries, _ := os.ReadDir(inbox)
	for _, entry := range entries {
		path := filepath.Join(inbox, entry.Name())
		info, err := entry.Info()
		if err != nil || !info.Mode().IsRegular() {
			continue
		}
		if time.Since(info.ModTime()).Abs() > staleAfter {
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
		if err != nil {
			done = false
		} else if json.Unmarshal(text, &r) == nil {
			handle(r)
		}
	}
	return done
}

// Send gives r to the launch that has the data folder open, and returns once it
// is taken. It waits up to five seconds for a launch that is still starting.
func Send(dir string, r Request) error { return send(dir, r, answerWait) }

func send(dir string, r Request, wait time.Duration) error {
	path, err := post(filepath.Join(dir, inboxName), r)
	if err != nil {
		return fmt.Errorf("cannot reach the Foxling that is already running: %w", err)
	}
	for end := time.Now().Add(wait); time.Now().Before(end); time.Sleep(lookAgain) {
		if _, err := os.Lstat(path); errors.Is(err, fs.ErrNotExist) {
			return nil
		}
	}
	// Only one side can delete the file, so a request is either taken or withdrawn.
	if errors.Is(os.Remove(path), fs.ErrNotExist) {
		return nil
	}
	return errors.New("another Foxling is using this data folder and does not answer")
}

// post makes a whole request appear in the inbox at once, and returns its path.
func post(inbox string, r Request) (string, error) {
	if err := os.MkdirAll(inbox, 0o700); err != nil {
		return "", err
	}
	draft, err := os.CreateTemp(inbox, fmt.Sprintf("%d-", time.Now().UnixNano()))
	if err != nil {
		return "", err
	}
	defer os.Remove(draft.Name())
	if err := errors.Join(json.NewEncoder(draft).Encode(r), draft.Close()); err != nil {
		return "", err
	}
	path := draft.Name() + requestExt
	return path, os.Rename(draft.Name(), path)
}
