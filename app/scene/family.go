package scene

import (
	"foxling/assets/cast"
	"foxling/assets/fox"
	"foxling/assets/vector"
	"foxling/pet"
	"foxling/pet/meadow"
)

// AtHome lists the relatives who are in the meadow or the den, and not on the desktop. f may be nil.
func AtHome(f *pet.Family) (home []pet.Relative) {
	if f != nil {
		for _, r := range f.Home {
			if !r.Out {
				home = append(home, r)
			}
		}
	}
	return home
}

// RelativeZoom is that of a relative's pose beside a companion at its SceneZoom.
func RelativeZoom(look fox.Look) float64 {
	if look.Stage == string(pet.Kit) {
		return 0.46
	}
	return 0.4
}

// Extra is a frame of a fox other than the companion. Several show at once, so each loop, and a turn, makes do with a few
// pictures that are worth keeping, and any other move is Fleeting.
func Extra(p fox.Pose, zoom float64, shade Shade) vector.Picture {
	const blinkEvery, longMove = 48, 20
	switch p.Move {
	case fox.Sleep:
		p.Frame -= p.Frame % 4
	case "lie", "stand":
		p.Frame -= p.Frame % 3
	case "turn_back":
		p.Move, p.Frame = "turn", p.Move.Frames()-1-p.Frame
		fallthrough
	case "turn":
		p.Frame -= p.Frame % 2
	case fox.Idle:
		if p.Frame -= p.Frame % 2; p.Frame%blinkEvery == blinkEvery-2 {
			p.Lids = fox.Shut
		}
	default:
		if p.Move.Frames() > longMove {
			p.Frame -= p.Frame % 2
		}
	}
	p.Left = p.Left && (p.Move.Side() || p.Move == "turn")
	picture := shade.Over(vector.Zoomed{Picture: p.Plain(), Zoom: zoom})
	if !p.Move.Loops() && p.Move != "turn" || p.Move == fox.Celebrate || p.Touch > 0 {
		return vector.Fleeting{Picture: picture}
	}
	return picture
}

// Shade is the colour that the light mixes into a drawing, and how much of it.
type Shade struct {
	RGB    uint32
	Amount float64
}

// Over is a picture in the shade.
func (s Shade) Over(p vector.Picture) vector.Picture {
	return vector.Tinted{Picture: p, RGB: s.RGB, Amount: s.Amount}
}

// Balloon is what marks a guest as a friend, to go behind it with the same origin. Any other guest has the zero Drawing.
func Balloon(guest string, frame int) cast.Drawing {
	if guest != meadow.FriendFoxID {
		return cast.Drawing{}
	}
	return cast.Prop.Idle("balloon").At(frame - frame%2)
}
