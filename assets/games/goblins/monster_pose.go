package goblins

import "foxling/assets/rig"

// MonsterMove is something that a monster does, at 12 frames a second.
type MonsterMove int

// The moves.
const (
	Idle   MonsterMove = iota // loops
	Lurk                      // loops: about to ambush
	Strike                    // once, towards the left
	Hurt                      // once
	Dodge                     // once
	Down                      // flat on its back
)

// Frames is the length of the move.
func (m MonsterMove) Frames() int {
	switch m {
	case Idle:
		return 12
	case Lurk:
		return 6
	case Down:
		return 1
	default:
		return 4
	}
}

// monsterPose is one frame of the rig. Angles are degrees clockwise, and lengths are in the sheet's units.
type monsterPose struct {
	x, hop, lean float64
	squash       float64 // the share of height lost to width
	nod, tilt    float64 // how far the head sinks and turns
	ears, wings  float64 // how far they droop
	arm, offArm  float64 // how far each is raised from level
	weapon       float64 // from upright
	flash, smear float64 // opacities
	eyes, mouth  string
}

var keyframes = map[MonsterMove][4]monsterPose{
	Strike: {
		{x: 6, lean: 7, squash: 0.06, tilt: 3, ears: -10, wings: -15, arm: 36, offArm: -20, weapon: -14, eyes: "wicked", mouth: "grin"},
		{x: 3, hop: 6, lean: -5, squash: -0.03, tilt: 2, ears: 14, wings: 20, arm: 10, offArm: 10, weapon: -30, smear: 0.9, eyes: "wicked", mouth: "yell"},
		{x: 6, lean: -8, squash: 0.09, nod: 4, tilt: -3, ears: 20, wings: -20, arm: -68, offArm: 25, weapon: -88, smear: 0.45, eyes: "wicked", mouth: "yell"},
		{x: 3, lean: -3, squash: 0.03, nod: 2, tilt: -5, ears: 6, arm: -55, offArm: -35, weapon: -62, eyes: "sly", mouth: "grin"},
	},
	Hurt: {
		{x: 2, squash: 0.11, lean: 2, tilt: 4, ears: -18, wings: -20, arm: -10, offArm: 10, weapon: -22, flash: 0.5, eyes: "wide", mouth: "yell"},
		{x: 1, hop: 6, lean: 6, squash: -0.02, tilt: 7, ears: 25, wings: 20, arm: 15, offArm: -5, weapon: -42, flash: 0.25, eyes: "shut", mouth: "yell"},
		{x: 1, lean: 3, squash: 0.07, nod: 3, tilt: 8, ears: 42, wings: 30, arm: -35, offArm: -40, weapon: -48, eyes: "shut", mouth: "ouch"},
		{x: 2, lean: 1, squash: 0.02, nod: 1, ears: 20, wings: 10, arm: -40, offArm: -55, weapon: -42, eyes: "wide", mouth: "ouch"},
	},
	Dodge: {
		{x: 2, lean: 3, squash: 0.08, ears: 10, arm: -30, offArm: -40, weapon: -35, eyes: "wide", mouth: "smirk"},
		{x: 5, hop: 7, lean: 12, tilt: -4, ears: -14, wings: -20, arm: -10, offArm: -15, weapon: -48, eyes: "wink", mouth: "tongue"},
		{x: 5, hop: 3, lean: 13, tilt: 2, ears: -20, wings: 10, arm: -18, offArm: 0, weapon: -55, eyes: "wink", mouth: "tongue"},
		{x: 3, lean: 5, squash: 0.04, tilt: 3, ears: 10, arm: -32, offArm: -40, weapon: -42, eyes: "wink", mouth: "tongue"},
	},
}

func (m MonsterMove) pose(frame int) monsterPose {
	frame = rig.Wrap(frame, m.Frames())
	if frames, ok := keyframes[m]; ok {
		return frames[frame]
	}
	wave := func(lag int) float64 { return rig.Wave(rig.Phase(frame-lag, m.Frames())) }
	if m == Lurk {
		shiver := float64(frame%2*2 - 1)
		return monsterPose{
			x: 2 + 1.2*shiver, lean: -2, squash: 0.1 + 0.012*wave(0), nod: 7, tilt: -4, ears: -14 + 3*shiver, wings: -18 + 6*shiver,
			arm: 26 + 3*wave(1), offArm: 5 + 8*wave(2), weapon: -19 + 4*shiver, eyes: "wicked", mouth: "grin",
		}
	}
	return monsterPose{
		lean: 1.2 * wave(3), squash: 0.025 * wave(0), nod: 1.2 * wave(1), tilt: -5 + 1.5*wave(2), ears: 4 + 6*wave(2), wings: 14 * wave(1),
		arm: -36 + 5*wave(2), offArm: -52 + 5*wave(1), weapon: -40 + 5*wave(3), eyes: "sly", mouth: "smirk",
	}
}
