package garbage

import (
	"foxling/pet/games"
	"foxling/pet/games/garbage"
	"foxling/widgets/input"
	"foxling/widgets/stage"
)

const (
	reach       = 48  // how near the pointer must come to the hero to take the lead
	doublePress = 0.5 // seconds
)

// lead is the pointer's hold on the hero. It must be taken in each try, by pointing at him or
// clicking on the street, so that neither a click on a button nor a nudged mouse sends him into a rat.
type lead struct {
	held bool
	to   games.Vec // on the screen
}

// pulls reports whether he is being led somewhere. He waits while the pointer is down at the slot.
func (l lead) pulls() bool { return l.held && l.to.Y < slot.Min.Y }

// steer turns the keys, the stick and the pointer into the rules' input.
func (s *screen) steer(in stage.Input) garbage.Input {
	at := games.Vec(in.Pointer)
	// A pad's A is Enter. A second press of it on "Next stage" must not spend the item.
	used := in.Has(input.Use) || in.Has(input.Confirm) && s.Since() > doublePress || in.Clicked && slot.Holds(at)
	taken := in.Clicked && field.Holds(at) || in.Moved && at.Dist(onScreen(s.game.Hero().Pos)) < reach
	s.lead = lead{held: in.Pointing && (s.lead.held || taken), to: at}
	switch {
	case in.Stick != stage.Point{}:
		return garbage.Input{Lean: games.Vec(in.Stick), Use: used}
	case s.lead.pulls():
		return garbage.Input{Lean: s.game.LeanTo(at.Sub(field.Min)), Use: used}
	}
	return garbage.Input{Keys: games.Vec(in.Steer), Use: used}
}

// drawLead marks where the hero is being led.
func (s *screen) drawLead(surface *stage.Surface) {
	if s.lead.pulls() && s.Playing() {
		at := field.Inset(8).Clamp(s.lead.to)
		look.Fill(surface, games.Around(at, 18, 2), faint)
		look.Fill(surface, games.Around(at, 2, 18), faint)
	}
}
