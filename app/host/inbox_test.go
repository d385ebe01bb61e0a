package host

import (
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"
)

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// listen returns a function that stops listening and gives all that was heard.
func listen(t *testing.T, dir string) (heard func() []Request) {
	t.Helper()
	var requests []Request
	stop, err := Listen(dir, func(r Request) { requests = append(requests, r) })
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
	dir := filepath.Join(t.TempDir(), strings.Repeat("a long den ", 15)+"狐", strings.Repeat("b", 150))
	heard := listen(t, dir)
	request := Request{Play: "ocean", Pace: "companion"}
	check(t, Send(dir, request))
	wantOnly(t, heard(), request)
}

func TestARequestWaitsForAFirstLaunchThatIsStillStarting(t *testing.T) {
	dir := t.TempDir()
	sent := make(chan error, 1)
	go func() { sent <- Send(dir, Request{}) }()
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
	dir := t.TempDir()
	heard := listen(t, dir)
	const launches = 20
	var senders sync.WaitGroup
	for n := range launches {
		senders.Go(func() {
			if err := Send(dir, Request{Play: strconv.Itoa(n)}); err != nil {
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
	dir := t.TempDir()
	inbox := filepath.Join(dir, inboxName)
	if send(dir, Request{Play: "unanswered"}, lookAgain) == nil {
		t.Error("sending to nobody worked")
	}
	stale, err := post(inbox, Request{Play: "left by a crash"})
	check(t, err)
	check(t, os.Chtimes(stale, time.Time{}, time.Now().Add(-time.Minute)))
	check(t, os.WriteFile(filepath.Join(inbox, "0"+requestExt), []byte("{"), 0o600))

	heard := listen(t, dir)
	check(t, Send(dir, Request{Play: "fresh"}))
	wantOnly(t, heard(), Request{Play: "fresh"})
	if left, _ := os.ReadDir(inbox); len(left) != 0 {
		t.Errorf("the inbox still holds %v", left)
	}
}

func TestAFolderThatCannotBeMadeIsAnErrorOnBothSides(t *testing.T) {
	file := filepath.Join(t.TempDir(), "file")
	check(t, os.WriteFile(file, nil, 0o600))
	stop, err := Listen(file, func(Request) {})
	stop()
	if err == nil || Send(file, Request{}) == nil {
		t.Error("a file served as a folder")
	}
}
