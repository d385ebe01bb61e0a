package instance

import (
	"errors"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/gofrs/flock"
)

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func atOnce(take func()) { take() }

// send is a second launch.
func send(dir string, r Request) error {
	folder, err := Open(dir, r, nil)
	if folder != nil {
		return errors.Join(errors.New("the second launch got the folder"), folder.Close())
	}
	return err
}

// heldFolder returns a data folder that a first launch has open.
func heldFolder(t *testing.T, below ...string) string {
	dir := filepath.Join(t.TempDir(), filepath.Join(below...))
	folder, err := Open(dir, Request{}, nil)
	check(t, err)
	t.Cleanup(func() { check(t, folder.Close()) })
	return dir
}

// postOld leaves a request in the inbox that seems to be a minute old, and returns its sender's lock.
func postOld(t *testing.T, dir string, r Request) *flock.Flock {
	path := filepath.Join(dir, inboxName, "1"+requestExt)
	lock := waitLock(path)
	check(t, post(path, lock, r))
	check(t, os.Chtimes(path, time.Time{}, time.Now().Add(-time.Minute)))
	return lock
}

func TestARequestThatLooksOldIsHeardIfItsSenderStillWaits(t *testing.T) {
	dir := heldFolder(t)
	defer discard(postOld(t, dir, Request{Play: "old"}))
	heard := listen(t, dir)
	check(t, send(dir, Request{Play: "fresh"}))
	if got := heard(); len(got) != 2 || got[0].Play != "old" {
		t.Errorf("heard %+v", got)
	}
}

// listen returns a function that stops listening and gives all that was heard.
func listen(t *testing.T, dir string) (heard func() []Request) {
	t.Helper()
	var requests []Request
	stop, err := Serve(dir, atOnce, func(r Request) { requests = append(requests, r) })
	check(t, err)
	t.Cleanup(stop)
	return func() []Request {
		stop()
		return requests
	}
}

func wantOnly(t *testing.T, got []Request, want Request) {
	t.Helper()
	if len(got) != 1 || got[0] != want {
		t.Errorf("heard %+v, want only %+v", got, want)
	}
}

func TestASecondLaunchReachesTheFirstThroughALongPath(t *testing.T) {
	dir := heldFolder(t, strings.Repeat("a long den ", 15)+"狐", strings.Repeat("b", 150))
	heard := listen(t, dir)
	request := Request{Play: "ocean", Pace: "companion"}
	check(t, send(dir, request))
	wantOnly(t, heard(), request)
}

func TestARequestWaitsForAFirstLaunchThatIsStillStarting(t *testing.T) {
	dir := heldFolder(t)
	sent := make(chan error, 1)
	go func() { sent <- send(dir, Request{}) }()
	for len(sent) == 0 {
		if waiting, _ := filepath.Glob(filepath.Join(dir, inboxName, "*"+requestExt)); waiting != nil {
			break
		}
		time.Sleep(time.Millisecond)
	}
	heard := listen(t, dir)
	check(t, <-sent)
	wantOnly(t, heard(), Request{})
}

func TestManyLaunchesAtOnceAreEachHeardOnce(t *testing.T) {
	dir := heldFolder(t)
	heard := listen(t, dir)
	const launches = 20
	var senders sync.WaitGroup
	for n := range launches {
		senders.Go(func() {
			if err := send(dir, Request{Play: strconv.Itoa(n)}); err != nil {
				t.Error(err)
			}
		})
	}
	senders.Wait()
	distinct := map[Request]bool{}
	for _, r := range heard() {
		distinct[r] = true
	}
	if len(heard()) != launches || len(distinct) != launches {
		t.Errorf("heard %+v", heard())
	}
}

func TestUnansweredStaleAndDamagedRequestsAreNeverHeard(t *testing.T) {
	dir := heldFolder(t)
	inbox := filepath.Join(dir, inboxName)
	if offer(dir, Request{Play: "unanswered"}) == nil {
		t.Error("sending to nobody worked")
	}
	check(t, postOld(t, dir, Request{Play: "left by a crash"}).Unlock())
	check(t, os.WriteFile(filepath.Join(inbox, "0"+requestExt), []byte("{"), 0o600))

	heard := listen(t, dir)
	check(t, send(dir, Request{Play: "fresh"}))
	wantOnly(t, heard(), Request{Play: "fresh"})
	if locks, _ := os.ReadDir(filepath.Join(inbox, waitingName)); waiting(inbox) || len(locks) > 0 {
		t.Errorf("the inbox still holds a request, or the locks %v", locks)
	}
}

func TestAFolderThatCannotBeMadeIsAnErrorOnBothSides(t *testing.T) {
	file := filepath.Join(t.TempDir(), "file")
	check(t, os.WriteFile(file, nil, 0o600))
	stop, err := Serve(file, atOnce, func(Request) {})
	stop()
	if err == nil || offer(file, Request{}) == nil {
		t.Error("a file served as a folder")
	}
}

func TestASecondLaunchIsRefusedOnlyTheFlagsThatDiffer(t *testing.T) {
	dir := heldFolder(t)
	stop, err := Serve(dir, atOnce, func(r Request) { CheckFlags(dir, r, "", 1, 7) })
	check(t, err)
	defer stop()
	for r, want := range map[Request]error{{SeedFlag: "7"}: nil, {SeedFlag: "7", SpeedFlag: "2", TuningDigest: "a"}: RefusedFlags("--tuning or --speed")} {
		if err := send(dir, r); !errors.Is(err, want) {
			t.Errorf("%+v gave %v", r, err)
		}
	}
}
