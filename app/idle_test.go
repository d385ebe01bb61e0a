package app

import (
	"testing"
	"time"
)

var noon = time.Date(2026, 3, 2, 12, 0, 0, 0, time.UTC)

func TestAToyLeftAloneDozesButNeverTwiceRunning(t *testing.T) {
	var d dozer
	if first, second := d.may(noon, false), d.may(noon, false); !first || second {
		t.Errorf("it may sleep: %v and then %v", first, second)
	}
}

func TestUseKeepsTheToyAwakeForAWhile(t *testing.T) {
	var d dozer
	if d.may(noon, true) || d.may(noon.Add(dozeAfter/2), false) {
		t.Error("it dozes just after it was used")
	}
	if !d.may(noon.Add(dozeAfter), false) {
		t.Error("it stays awake long afterwards")
	}
}
