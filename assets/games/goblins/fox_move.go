package goblins

import (
	"math"

	"foxling/assets/rig"
)

// Move is what the fox is doing, timed at 12 frames a second.
type Move int

// The moves. Guard and Cheer loop; the rest play once and hold their last frame.
const (
	Guard  Move = iota
	Swing       // a blow towards the right, which lands on frame 1
	Flinch      // struck
	Duck        // a dodge
	Cheer
)

// Frames is the length of the move.
func (m Move) Frames() int {
	switch m {
	case Swing, Flinch, Duck:
		return 4
	case Cheer:
		return 8
	default:
		return 12
	}
}

// pose places the rig. Angles are degrees, clockwise.
type pose struct {
	phase       float64 // through the move, from 0 up to 1
	shift, lift float64
	squash      float64 // the share by which it is wider and lower
	lean, tilt  float64
	stride      float64 // from the middle to each foot
	ears        float64 // outwards
	tail        float64 // downwards
	arm, sword  float64 // from level; from upright
	shield      float64 // raised by so much
	eyes, mouth string
	mark        string  // the gear that shows the move's force
	force       float64 // from 0 to 1
}

// wave goes between -1 and 1 once in the move, lag of a move late.
func (p pose) wave(lag float64) float64 { return rig.Wave(p.phase - lag) }

func (f Fox) pose() pose {
	frames := f.Move.Frames()
	frame := min(max(f.Frame, 0), frames-1)
	if f.Move == Guard || f.Move == Cheer {
		frame = (f.Frame%frames + frames) % frames
	}
	p := f.stance(float64(frame) / float64(frames))
	switch f.Move {
	case Swing:
		p.swing(frame)
	case Flinch:
		p.flinch([...]float64{1, 0.8, 0.4, 0.12}[frame])
	case Duck:
		p.duck([...]float64{0.7, 1, 0.65, 0.15}[frame])
	case Cheer:
		p.cheer()
	default:
		p.breathe(f.Wear)
	}
	if f.Wear == knockedOut {
		p.lift, p.eyes, p.mouth = 0, "eye-swirl", "mouth-wobbly"
	}
	return p
}

// stance is the pose that every move starts from.
func (f Fox) stance(phase float64) pose {
	p := [...]pose{
		{stride: 17, lean: -1, tilt: -5, ears: 6, arm: 12, sword: 36, eyes: "eye-open", mouth: "mouth-open"},
		{stride: 25, lean: 3, tilt: 2, arm: -2, sword: 32, eyes: "eye-keen", mouth: "mouth-smile"},
		{stride: 30, lean: 1, tilt: -6, ears: 6, squash: -0.02, arm: -14, sword: 27, eyes: "eye-keen", mouth: "mouth-smirk"},
	}[f.Might]
	p.phase = phase
	switch f.Wear {
	case scuffed:
		p.ears += 20
		p.tail, p.mouth = 8, "mouth-smirk"
	case battered:
		p.ears += 28
		p.squash += 0.04
		p.tail, p.tilt, p.arm, p.sword, p.shield, p.mouth = 42, 6, 30, 48, -7, "mouth-gape"
	case knockedOut:
		p.ears, p.tail, p.lean, p.tilt, p.arm, p.squash = 44, 52, -4, 12, 52, 0.04
	}
	return p
}

func (p *pose) breathe(wear int) {
	breath := p.wave(0)
	switch wear {
	case battered:
		breath = 1.3 * math.Sin(4*math.Pi*p.phase)
	case knockedOut:
		p.tilt += 3 * p.wave(0.25)
	}
	p.squash += 0.018 * breath
	p.tilt += 1.5 * p.wave(0.08)
	p.ears += 3 * p.wave(0.17)
	p.tail += 4 * p.wave(0.25)
	p.arm += 4 * p.wave(0.1)
	p.sword += 4 * p.wave(0.2)
	p.shield += 2 * p.wave(0.1)
}

func (p *pose) swing(frame int) {
	key := [...]pose{
		{shift: -3, lean: -6, squash: -0.04, arm: -34, sword: 20},
		{shift: 4, lean: 8, squash: 0.03, arm: 8, sword: 42, force: 1},
		{shift: 0, lean: 6, squash: 0.06, arm: 46, sword: 102, force: 0.45},
		{shift: 1, lean: 3, squash: 0.01, arm: 26, sword: 58},
	}[frame]
	p.shift, p.lean, p.squash, p.arm, p.sword = key.shift, key.lean, key.squash, key.arm, key.sword
	p.mark, p.force, p.eyes = "slash", key.force, "eye-keen"
	p.stride += 6 * key.force
	p.ears += 10 * key.force
	if key.force > 0 {
		p.mouth = "mouth-laugh"
	}
}

func (p *pose) flinch(force float64) {
	p.mark, p.force = "bump", force
	p.lean -= 8 * force
	p.tilt -= 9 * force
	p.lift = 6 * force
	p.ears += 14 * force
	p.tail -= 16 * force
	p.arm -= 24 * force
	if force > 0.3 {
		p.eyes, p.mouth = "eye-squeezed", "mouth-wobbly"
	}
}

func (p *pose) duck(force float64) {
	p.mark, p.force = "whoosh", force
	p.squash += 0.2 * force
	p.stride += 6 * force
	p.tilt -= 7 * force
	p.ears += (58 - p.ears) * force
	p.sword -= 14 * force
	p.shield += 10 * force
	p.shift = 8 * force
	if force > 0.3 {
		p.eyes, p.mouth = "eye-happy", "mouth-smirk"
	}
}

func (p *pose) cheer() {
	p.mark, p.force = "sparkle", 1
	p.lift = 18 * max(p.wave(0), 0)
	p.squash = -0.06 * p.wave(-0.06)
	p.lean, p.tilt = -2, -7+3*p.wave(0.12)
	p.ears = 6 + 8*p.wave(0.25)
	p.tail = 7 * p.wave(0.3)
	p.arm, p.sword = -30-10*p.wave(0.05), 26-7*p.wave(0.15)
	p.shield = 5 + 5*p.wave(0.1)
	p.eyes, p.mouth = "eye-happy", "mouth-laugh"
}
