package save

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"syscall"
	"time"

	"github.com/gofrs/flock"
	"github.com/natefinch/atomic"
)

// Names within the data folder.
const (
	saveName     = "save.json"
	settingsName = "settings.json"
	noticesName  = "notices.json"
	lockName     = "save.lock"
	copiesName   = "copies"
	previousName = copiesName + "/previous.json"
	asideName    = "set-aside"
	// Only the holder of the lock writes, so temporary files can have fixed names.
	incomingName = ".incoming.tmp"
	outgoingName = ".outgoing.tmp"
)

// The most bytes of a save, and of any other file.
const maxFileSize, maxSmallFileSize = 16 << 20, 1 << 20

// ErrInUse means that another launch has the folder open.
var ErrInUse = errors.New("another Foxling is using this data folder")

// disk does the file work of one data folder, for one goroutine at a time.
type disk struct {
	dir  string
	now  func() time.Time
	lock *flock.Flock // nil until claimed

	known           []byte       // the valid save that this launch loaded or last wrote
	onOutsideChange func(Notice) // is told of a file that came from outside, and was set aside
	copiedDay       string       // the last day whose copy is known to be good

	settingsRead  []byte                     // as loaded or last written
	settingsText  []byte                     // the same, if a rewrite would lose nothing of it
	otherSettings map[string]json.RawMessage // those that this build does not know
}

func (d *disk) path(name string) string { return filepath.Join(d.dir, name) }

// claim makes sure that the folder exists and that this launch holds its lock.
// The system drops the lock when the process ends, however it ends.
func (d *disk) claim() error {
	if d.lock != nil {
		if _, err := os.Stat(d.lock.Path()); !missing(err) {
			return nil
		}
		_ = d.release() // the folder was deleted under us, so the old lock guards nothing
	}
	if err := os.MkdirAll(d.dir, 0o700); err != nil {
		return err
	}
	lock := flock.New(d.path(lockName), flock.SetPermissions(0o644))
	switch held, err := lock.TryLock(); {
	case errors.Is(err, errors.ErrUnsupported), errors.Is(err, syscall.ENOLCK):
		// Some network drives have no locks. Saving without one beats never saving.
	case err != nil:
		return err
	case !held:
		return ErrInUse
	}
	d.lock, d.copiedDay = lock, ""
	_ = os.Remove(d.path(incomingName))
	_ = os.Remove(d.path(outgoingName))
	return nil
}

// release leaves the lock's file in place: deleting it would let two launches lock different files.
func (d *disk) release() error {
	lock := d.lock
	if lock == nil {
		return nil
	}
	d.lock = nil
	return lock.Unlock()
}

// write replaces a file so that a kill or a power cut leaves all of the old text or all of the new.
func (d *disk) write(name string, text []byte) error {
	file, err := target(d.path(name))
	if err != nil {
		return err
	}
	incoming := d.path(incomingName)
	if file != d.path(name) { // a link, and a file is replaced in one step only on its own disk
		incoming = file + incomingName
		_ = os.Remove(incoming)
	}
	if err = create(incoming, text); err == nil {
		err = move(incoming, file)
	}
	if err != nil {
		_ = os.Remove(incoming)
	}
	return err
}

// setAside moves a file to where nothing overwrites or deletes it.
func (d *disk) setAside(name string) error { return moveOut(d.path(name), d.path(d.asideFor(name))) }

// asideFor is a name in the set-aside folder that is not taken.
func (d *disk) asideFor(name string) string {
	stem := strings.TrimSuffix(filepath.Base(name), ".json") + d.now().Format("-2006-01-02-150405")
	aside := filepath.Join(asideName, stem+".json")
	for n := 2; ; n++ {
		if _, err := os.Lstat(d.path(aside)); err != nil {
			return aside
		}
		aside = filepath.Join(asideName, fmt.Sprintf("%s-%d.json", stem, n))
	}
}

// create writes a new file through to the disk.
func create(path string, text []byte) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
	if err != nil {
		return err
	}
	if _, err = file.Write(text); err == nil {
		err = file.Sync()
	}
	return cmp.Or(err, file.Close())
}

func move(from, to string) error {
	if err := os.MkdirAll(filepath.Dir(to), 0o700); err != nil {
		return err
	}
	return persist(busyTries(), func() error { return atomic.ReplaceFile(from, to) })
}

func readFile(path string) ([]byte, error) { return readUpTo(maxFileSize, path) }

// readUpTo reads a plain file. One of more bytes than the limit counts as damaged.
func readUpTo(limit int, path string) ([]byte, error) {
	// Opening a named pipe would wait for ever.
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
		return nil, &fs.PathError{Op: "read", Path: path, Err: errors.New("not a plain file")}
	}
	var file *os.File
	if err := persist(busyTries(), func() (err error) {
		file, err = os.Open(path)
		return err
	}); err != nil {
		return nil, err
	}
	defer file.Close()
	text, err := io.ReadAll(io.LimitReader(file, int64(limit)+1))
	if len(text) > limit {
		return nil, fmt.Errorf("%w: over %d MB", errDamaged, limit>>20)
	}
	return text, err
}

func missing(err error) bool {
	return errors.Is(err, fs.ErrNotExist) || errors.Is(err, syscall.ENOTDIR)
}

// busyTries is how often to try a file. Windows refuses to replace one while
// a reader, such as `foxling status` or a virus scanner, has it open.
func busyTries() int {
	if runtime.GOOS == "windows" {
		return 8
	}
	return 1
}

// persist repeats a failing step, with pauses that double from 2 ms.
func persist(tries int, step func() error) error {
	for try := 1; ; try++ {
		err := step()
		if err == nil || missing(err) || try >= tries {
			return err
		}
		time.Sleep(time.Millisecond << try)
	}
}
