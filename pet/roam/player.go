package roam

import (
	"image"
	"time"
)

// player is what the fox makes of the idle counter and the pointer. With no counter, only the pointer's fields change.
type player struct {
	atDesk  bool    // there has been input lately
	working bool    // and it has gone on for a while
	gone    bool    // there has been none for minutes
	spell   float64 // seconds since the input began

	pointerStill float64 // seconds
	crowding     float64 // seconds for which the pointer has been moving about near the fox
}

// follow takes in the desk after some seconds, and reports whether the player has just paused in their work, or come back.
func (p *player) follow(dt float64, d Desk, pauseAfter float64) (paused, back bool) {
	was, idle := *p, d.Idle.Seconds()
	p.atDesk, p.gone = d.IdleKnown && idle < pauseAfter, d.IdleKnown && idle >= tuning().GoneAfter
	if p.spell += dt; !p.atDesk {
		p.spell = 0
	}
	p.working = p.atDesk && (p.working || p.spell-idle >= tuning().SettleAfter)
	return was.working && !p.atDesk, was.gone && p.atDesk
}

// typedLast reports whether the latest input may have been a key: the pointer had stopped well before it.
func (p *player) typedLast(d Desk) bool {
	const lag = 0.6 // seconds by which the counter may be behind, or a click follow a move
	return d.PointerLost || p.pointerStill > d.Idle.Seconds()+lag
}

// Pass is Body.Pass for the fox, which also watches the pointer and earns its time on the move.
func (r *Rover) Pass(passed time.Duration, d Desk) Landing {
	dt := min(max(passed.Seconds(), 0), 1)
	if r.player.pointerStill += dt; d.Pointer != r.desk.Pointer || d.PointerLost {
		r.player.pointerStill = 0
	}
	if r.Gliding() {
		r.budget -= dt
	}
	r.budget = min(r.budget+r.manner().Moving*dt, r.manner().MostBudget)
	landing := r.Body.Pass(passed, d)
	if r.carried = r.carried || r.footing == Carried; r.carried && r.Standing() {
		r.carried, r.home = false, r.Feet()
		r.placed, r.tuckedIn = true, true
	}
	return landing
}

// PointerResting reports whether the pointer is at a place where it has lain for a while.
func (r *Rover) PointerResting(at image.Point) bool {
	return at == r.desk.Pointer && r.player.pointerStill >= tuning().PointerRest/2
}

// Stride is Body.Stride for the fox, whose step took some time.
func (r *Rover) Stride(by float64, took time.Duration) bool {
	if by != 0 {
		r.budget -= took.Seconds()
	}
	return r.Body.Stride(by)
}

// crowded counts some seconds, and reports whether the pointer has now been at work near the fox for too long.
// One that touches the fox has come for it.
func (r *Rover) crowded(dt float64, engaged bool) bool {
	p, t := &r.player, tuning()
	switch {
	case engaged || r.desk.PointerLost || !r.desk.Pointer.In(r.Box().Inset(-int(t.Near*r.Unit))):
		p.crowding = 0
	case p.pointerStill < t.PointerRest/2:
		p.crowding += dt
	}
	if p.crowding < t.Crowding {
		return false
	}
	p.crowding = -t.Crowding // which leaves it time to go
	return true
}
