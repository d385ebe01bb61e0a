package platform

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"runtime/debug"
	"sync"
	"time"
)

const (
	crashName    = "crash.log"
	oldCrashName = "crash.old.log"
	maxCrashLog  = 1 << 20
	headingMark  = "=== Foxling "
)

// WatchCrashes has a panic on any goroutine, or a fatal error, added to crash.log
// in the data folder. Call it only while holding the folder's lock. Where the log
// cannot be written it does nothing. cleanExit leaves the log as it was found;
// do not defer it, as deferred calls come before a panic's trace.
func WatchCrashes(dir, version string) (cleanExit func()) {
	path := filepath.Join(dir, crashName)
	dropUnusedHeading(path) // left by a launch that was killed
	if info, err := os.Stat(path); err == nil && info.Size() > maxCrashLog {
		_ = os.Rename(path, filepath.Join(dir, oldCrashName))
	}
	_ = os.MkdirAll(dir, 0o700)
	log, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o600)
	if err != nil {
		return func() {}
	}
	defer log.Close() // the runtime keeps a duplicate

	// No code of ours runs in a crash, so the heading has to be written beforehand.
	fmt.Fprintf(log, "%s%s, %s %s/%s, started %s\n", headingMark, version,
		runtime.Version(), runtime.GOOS, runtime.GOARCH, time.Now().Format(time.RFC3339))
	_ = debug.SetCrashOutput(log, debug.CrashOptions{})

	return sync.OnceFunc(func() {
		_ = debug.SetCrashOutput(nil, debug.CrashOptions{})
		dropUnusedHeading(path)
	})
}

// dropUnusedHeading cuts a last heading that no crash follows, and deletes a log that is then empty.
func dropUnusedHeading(path string) {
	text, err := os.ReadFile(path)
	if err != nil {
		return
	}
	keep := len(text)
	if at := bytes.LastIndex(text, []byte(headingMark)); at >= 0 && !bytes.Contains(bytes.TrimSpace(text[at:]), []byte("\n")) {
		keep = at
	}
	if keep == 0 {
		_ = os.Remove(path)
	} else if keep < len(text) {
		_ = os.Truncate(path, int64(keep))
	}
}
