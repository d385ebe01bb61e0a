package pet

import (
	"cmp"
	"context"

	"foxling/pet/tune"
)

// nearTheEnd is the share of a countdown after which a need has been left too long.
const nearTheEnd = 0.75

// need is what is known of the hunger or poop that is open.
type need struct {
	// Called holds once a companion has called the player.
	Called bool `json:"called,omitzero"`
	Warned bool `json:"warned,omitzero"`
	// Waited counts only time in which the player could have met the need.
	Waited duration `json:"waited"`
}

// care counts how the needs of a life ended.
type care struct {
	Prompt   int `json:"prompt"`
	Slow     int `json:"slow"`
	Mistakes int `json:"mistakes"`
}

func (c care) validate() error {
	return cmp.Or(
		tune.Within("care.prompt", c.Prompt, 0, mostNights),
		tune.Within("care.slow", c.Slow, 0, mostNights),
		tune.Within("care.mistakes", c.Mistakes, 0, mostNights),
	)
}

// devoted holds when two needs in three were met promptly, and at least enough of them.
func (c care) devoted(enough int) bool { return c.Prompt >= enough && c.Prompt/2 >= c.Slow+c.Mistakes }

func countUp(n *int) { *n = min(*n+1, mostNights) }

// presence is how the player is with the fox while time passes.
type presence struct {
	away         bool // the app is closed, the computer sleeps or the other fox is shown
	strict       bool
	putAway      bool // they have hidden it
	unseen       bool // no window shows the fox
	watched      bool // it is in the toy, and nothing covers it
	reading      bool // the book is in sight
	inPlainSight bool // it is watched with no card on its way, or is pointed at on the desktop
}

// outOfReach reports whether the player cannot be told of a need.
func (p presence) outOfReach() bool { return p.away || p.putAway }

// atGame reports whether the player has a minigame open with this fox.
func (f *Fox) atGame() bool { return f.household.game != "" && f.household.shown == f }

func (f *Fox) needy() bool { return f.now.State.Needy() }

// held reports whether there is a countdown to death that the chart's guard holds still.
func (f *Fox) held() bool { return f.needy() && !f.countingDown(context.Background()) }

// graced reports whether an open need is using up the clock's Grace.
func (f *Fox) graced() bool { return f.needy() && f.now.Clock.Grace > 0 }

// call tells of a resident's open need once, at the first moment that the player can hear it.
// Time that waitForCare counts can only pass after that.
func (f *Fox) call() {
	if f.needy() && !f.player.outOfReach() && f.now.Hush == 0 && !f.now.Need.Called {
		f.now.Need.Called = true
		f.tell(Called)
	}
}

// waitForCare follows a step that an open need has lasted.
func (f *Fox) waitForCare(step duration) {
	if f.player.outOfReach() || f.atGame() || f.now.Hush > 0 {
		return
	}
	n := &f.now.Need
	n.Waited = min(n.Waited+step, duration(longestWait))
	if f.now.Pace == Companion && !n.Warned && !f.held() && f.now.Timer.spent() >= nearTheEnd {
		n.Warned = true
		f.tell(LastWarning)
	}
}

func (f *Fox) keptWaiting() bool { return f.now.Need.Waited > duration(f.life.PromptWithin) }

func (f *Fox) meetNeed() {
	switch {
	case !f.keptWaiting():
		f.raise(func(s *self) { countUp(&s.Care.Prompt) })
	case f.now.Timer.spent() < nearTheEnd, f.now.Hush > 0:
		f.raise(func(s *self) { countUp(&s.Care.Slow) })
	default:
		f.raise(countMistake)
	}
}

func countMistake(s *self) { countUp(&s.Care.Mistakes) }

// missNeed blames nobody for a need that came just before nightfall, or while they were away or in focus time.
func (f *Fox) missNeed() {
	if f.keptWaiting() && !f.player.outOfReach() && f.now.Hush == 0 {
		f.raise(countMistake)
	}
}

func (f *Fox) closeNeed() { f.now.Need = need{} }
