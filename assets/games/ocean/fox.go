package ocean

import (
	"image"

	"foxling/assets/fox"
	"foxling/assets/rig"
	"foxling/assets/vector"
)

// Move is one of the fox-fish's animations.
type Move int

// The moves. Turn, Bite and Pounce play once, and the others loop.
const (
	Swim   Move = iota
	Turn        // from facing +X, through facing the viewer, to facing -X
	Bite        // opens wide, snaps and swallows
	Smear       // stretched by speed
	Pounce      // along +X: the game rotates it to follow the arc
	Dizzy
	Cheer
)

// Frames is the length of the move.
func (m Move) Frames() int {
	switch m {
	case Swim:
		return 8
	case Pounce, Cheer:
		return 6
	default:
		return 4
	}
}

// Fox is the player: the fox as it dreams itself.
type Fox struct {
	Move  Move
	Frame int
}

// Paint implements vector.Picture.
func (f Fox) Paint(pen vector.Pen) { Hero{Fox: f}.Paint(pen) }

// Hero is the fox-fish in the coat, markings and garments of the fox that dreams it.
type Hero struct {
	Fox
	Look fox.Look
}

// earRoom keeps long ears on the screen where the dreams are chosen, as the fox-fish swims at its top edge.
var earRoom = image.Rect(-100, -61, 80, 60)

// Paint implements vector.Picture.
func (h Hero) Paint(pen vector.Pen) {
	f, worn := h.Fox, dress(h.Look)
	worn.KeepEarsWithin(pen, earRoom)
	frame, t := rig.Wrap(f.Frame, f.Move.Frames()), rig.Phase(f.Frame, f.Move.Frames())
	switch f.Move {
	case Turn:
		paintTurn(pen, frame, worn)
	case Bite:
		biting[frame].paint(pen, worn)
	case Smear:
		paintStreaks(pen, t)
		darting(t).paint(pen, worn)
	case Pounce:
		if frame > 0 && frame < len(pouncing)-1 {
			paintStreaks(pen.Fade(0.7), t)
		}
		pouncing[frame].paint(pen, worn)
	case Dizzy:
		reeling(t).paint(pen, worn)
		paintHalo(pen.Move(0, -48), t)
	case Cheer:
		cheering(t).paint(pen.Move(0, -3*rig.Wave(t)), worn)
	default:
		swimming(t).paint(pen, worn)
	}
}

func swimming(t float64) pose {
	return pose{
		stretch: 0.025 * rig.Wave(t+0.25), tilt: 2 * rig.Wave(t), tail: 13 * rig.Wave(t-0.2), ears: 6 * rig.Wave(t-0.3),
		paws: 24 * rig.Wave(t+0.1), eyes: "open", mouth: "grin",
	}
}

func darting(t float64) pose {
	return pose{
		stretch: 0.13 + 0.03*rig.Wave(t+0.25), tail: -20 + 11*rig.Wave(t), ears: -30 + 5*rig.Wave(t-0.2),
		paws: 38 + 8*rig.Wave(t), eyes: "open", mouth: "grin",
	}
}

func reeling(t float64) pose {
	return pose{
		front: true, tilt: -8 + 7*rig.Wave(t), tail: -18 + 8*rig.Wave(t-0.25), ears: 34 + 9*rig.Wave(t+0.25),
		paws: 14 * rig.Wave(t), eyes: "spiral", spin: 360 * t, mouth: "tongue",
	}
}

func cheering(t float64) pose {
	return pose{
		front: true, stretch: -0.05 * rig.Wave(t), tilt: 6 * rig.Wave(t+0.25), tail: 10 + 14*rig.Wave(t-0.2), ears: 4 - 8*rig.Wave(t-0.15),
		paws: 58 + 30*rig.Wave(t), eyes: "happy", mouth: "laugh",
	}
}

var biting = [...]pose{
	{stretch: -0.06, tilt: -8, tail: 12, ears: 6, paws: -20, eyes: "open", mouth: "laugh"},
	{stretch: 0.08, tilt: -12, tail: -12, ears: -18, paws: 30, eyes: "open", mouth: "gape"},
	{stretch: -0.11, tilt: 7, tail: 18, ears: 14, paws: 10, eyes: "squeezed", mouth: "full"},
	{stretch: -0.02, tilt: 2, tail: 4, ears: 3, paws: 18, eyes: "happy", mouth: "tongue"},
}

var pouncing = [...]pose{
	{stretch: -0.18, tilt: 6, tail: 30, ears: -20, paws: -20, eyes: "keen", mouth: "smile"},
	{stretch: 0.2, tilt: -3, tail: -26, ears: -38, paws: 45, eyes: "squeezed", mouth: "grin"},
	{stretch: 0.08, tail: -16, ears: -16, paws: -70, reach: 0.4, eyes: "happy", mouth: "laugh"},
	{stretch: 0.02, tilt: 3, tail: 8, ears: 4, paws: -95, reach: 0.8, eyes: "open", mouth: "laugh"},
	{stretch: 0.14, tail: -14, ears: -26, paws: -106, reach: 1, eyes: "open", mouth: "laugh"},
	{stretch: 0.2, tail: -26, ears: -38, paws: -112, reach: 1.1, eyes: "squeezed", mouth: "laugh"},
}

// paintTurn mirrors the second half of the turn, in which the tail lags behind.
func paintTurn(pen vector.Pen, frame int, worn dressing) {
	if frame >= 2 {
		pen = pen.Scale(-1, 1)
	}
	[...]pose{
		{stretch: -0.08, tilt: -4, tail: 20, ears: 6, paws: -25, eyes: "open", mouth: "grin"},
		{front: true, tilt: -5, tail: 14, ears: 8, paws: 30, eyes: "open", mouth: "grin"},
		{front: true, tilt: 4, tail: 26, ears: 14, paws: 5, eyes: "open", mouth: "grin"},
		{stretch: -0.06, tilt: 3, tail: 28, ears: -10, paws: 25, eyes: "open", mouth: "grin"},
	}[frame].paint(pen, worn)
}

func paintStreaks(pen vector.Pen, t float64) {
	for i, at := range [...]point{{-26, -27}, {-30, 24}, {-14, 33}, {-44, -35}} {
		beat := rig.Wave(t + 0.37*float64(i))
		pen.Move(at.x-7*beat, at.y).Scale(1+0.3*beat, 1).Draw(signPart("streak"))
	}
}

// paintHalo circles three stars, each of which takes the next one's place in a loop.
func paintHalo(pen vector.Pen, t float64) {
	for i := range 3 {
		at := (float64(i) + t) / 3
		pen.Move(30*rig.Wave(at+0.25), 7*rig.Wave(at)).Zoom(0.9 + 0.25*rig.Wave(at)).Draw(signPart("star"))
	}
}
