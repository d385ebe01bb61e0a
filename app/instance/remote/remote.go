// Package remote is how another process reaches the fox: through the Foxling that
// has the data folder, or else through the folder itself.
package remote

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/natefinch/atomic"

	"foxling/app/instance"
	"foxling/app/save"
)

// patience is how long to wait for a launch that has the folder and does not answer.
const patience = 15 * time.Second

// openOrHandOver opens the data folder, or returns none once the launch that has it takes the request.
// That launch may be starting or quitting, so both are tried in turn.
func openOrHandOver(dir string, r instance.Request, savingFails func(error)) (*save.Folder, error) {
	for end := time.Now().Add(patience); ; time.Sleep(10 * time.Millisecond) {
		folder, err := save.Open(dir, savingFails)
		if !errors.Is(err, save.ErrInUse) {
			return folder, err
		}
		if err = instance.Offer(dir, r); err == nil || time.Now().After(end) {
			return nil, err
		}
	}
}

const replyWait = 5 * time.Second

func replyPath(dir string, r instance.Request) string {
	return filepath.Join(dir, "inbox", "replies", filepath.Base(r.Reply)+".txt")
}

// reply answers a request whose sender awaits that.
func reply(dir string, r instance.Request, said string) {
	if path := replyPath(dir, r); r.Reply != "" && os.MkdirAll(filepath.Dir(path), 0o700) == nil {
		_ = atomic.WriteFile(path, strings.NewReader(said)) // the sender reports a silence
	}
}

func awaitReply(dir string, r instance.Request) (string, error) {
	path := replyPath(dir, r)
	defer os.Remove(path)
	for end := time.Now().Add(replyWait); time.Now().Before(end); time.Sleep(10 * time.Millisecond) {
		if said, err := os.ReadFile(path); err == nil {
			return string(said), nil
		}
	}
	return "", errors.New("the Foxling that is running did not answer; it may be an older one")
}
