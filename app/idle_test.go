package app

import (
	"testing"
	"time"
)

var noon = time.Date(2026, 3, 2, 12, 0, 0, 0, time.UTC)

func TestAToyLeftAloneSleepsButNeverTwiceRunning(t *testing.T) {
	var d idleTimer
	if first, second := d.maySleep(noon, false), d.maySleep(noon, false); !first || second {
		t.Errorf("it may sleep: %v and then %v", first, second)
	}
}

func TestUseKeepsTheToyAwakeForAWhile(t *testing.T) {
	var d idleTimer
	if d.maySleep(noon, true) || d.maySleep(noon.Add(idleAfter/2), false) {
		t.Error("it sleeps just after it was used")
	}
	if !d.maySleep(noon.Add(idleAfter), false) {
		t.Error("it stays awake long afterwards")
	}
}
