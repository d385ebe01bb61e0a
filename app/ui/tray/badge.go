package tray

import (
	"foxling/app/scene"
	"foxling/assets/fox"
	"foxling/assets/toy"
	"foxling/assets/vector"
	"foxling/pet"
)

// badge is the tray's picture: the fox, and what it needs.
type badge struct {
	look  fox.Look
	state pet.State
	trip  string // the place
}

var needSymbols = map[pet.State]toy.Symbol{pet.Hungry: toy.Fish, pet.Pooped: toy.Poop}

func (b badge) Paint(pen vector.Pen) {
	switch b.state {
	case pet.Egg, pet.Hatching:
		fox.Pose{Move: fox.Egg}.Paint(pen.Zoom(0.16))
	case pet.Asleep, pet.Dead:
		fox.Pose{Look: b.look, Move: scene.Moves[b.state]}.Paint(pen.Zoom(0.12))
	case pet.Travelling:
		scene.Signpost{Place: b.trip}.Paint(pen.Zoom(0.17).Move(0, 80))
	default:
		fox.Face{Look: b.look}.Paint(pen)
	}
	if symbol, needy := needSymbols[b.state]; needy {
		toy.Icon{Symbol: symbol}.Paint(pen.Move(8, 7).Zoom(0.46))
	}
}
