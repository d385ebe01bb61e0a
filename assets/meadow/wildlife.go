package meadow

import (
	"math"

	"foxling/assets/rig"
	"foxling/assets/vector"
)

// birds is a far pair, by the frame of their wingbeat; at 0 they glide.
type birds int8

const wingbeatFrames = 8

func (b birds) Paint(pen vector.Pen) {
	lift := 26 * wave(int(b), wingbeatFrames)
	bird(pen, lift)
	bird(pen.Move(17, -8).Zoom(0.75), -lift)
}

func bird(pen vector.Pen, lift float64) {
	pen = pen.Move(0, lift/20)
	pen.Turn(-lift).Draw(air.Part("bird-wing"))
	pen.Scale(-1, 1).Turn(-lift).Draw(air.Part("bird-wing"))
}

// birdsAt wheels over the mountain: two wingbeats, then a long glide.
func birdsAt(frame int) vector.Placed {
	var pose birds
	if n := rig.Wrap(frame, 7*wingbeatFrames); n < 2*wingbeatFrames {
		pose = birds(n % wingbeatFrames)
	}
	return vector.Placed{Picture: pose, X: 286 + 40*wave(frame, 420), Y: 126 + 7*wave(frame, 260)}
}

type butterfly struct {
	fold int8 // 0 for open wings, to 3
	lean int8 // -2 to the left, to 2
}

func (b butterfly) Paint(pen vector.Pen) {
	pen = pen.Turn(14 * float64(b.lean)).Zoom(0.85)
	span := 1 - 0.22*float64(b.fold)
	pen.Scale(span, 1).Draw(air.Part("butterfly-wing"))
	pen.Scale(-span, 1).Draw(air.Part("butterfly-wing"))
	pen.Draw(air.Part("butterfly"))
}

// butterflyAt rests on a mushroom, flutters over the fox's ears to the
// lavender, rests there and comes back.
func butterflyAt(frame int) vector.Placed {
	const rest, flight = 60, 220
	n := rig.Wrap(frame+rest+flight/3, 2*(rest+flight))
	homeward := n >= rest+flight
	n %= rest + flight
	along, heading := rig.Ease(float64(n-rest)/flight), 1.0
	if homeward {
		along, heading = 1-along, -1
	}
	height := math.Sin(math.Pi * along)
	flutter := min(5*height, 1)
	pose := butterfly{lean: notch(heading * (height + flutter*0.9*wave(frame+9, 37)))}
	if n < rest {
		pose.fold = notch(2 * max(wave(n, rest/3), 0))
	} else {
		pose.fold = [...]int8{0, 2, 3, 1}[n%4]
	}
	return vector.Placed{
		Picture: pose,
		X:       50 + 286*rig.Ease(along) + flutter*8*wave(frame, 37),
		Y:       241 + 23*along - 184*math.Pow(height, 0.85)*(0.5+0.5*flutter) + flutter*(4*wave(frame, 13)+5*wave(frame, 29)),
	}
}

// firefly is one spark, from -3 at its dimmest to 3.
type firefly int8

func (f firefly) Paint(pen vector.Pen) {
	n := float64(f)
	glow(pen, 10+n, 0xF4F09A, 0.5+0.12*n)
	pen.Fade(0.7 + 0.1*n).Draw(air.Part("firefly"))
}

// haunt is where a firefly wanders; a longer period is a lazier fly.
type haunt struct {
	x, y   float64
	period int
}

var fireflies = [...]haunt{{84, 196, 170}, {320, 186, 230}, {58, 278, 200}, {314, 262, 150}}

func (h haunt) at(frame int) vector.Placed {
	frame += int(h.x) // out of step with the others
	return vector.Placed{
		Picture: firefly(notch(3 * wave(frame, h.period/5))),
		X:       h.x + 20*wave(frame, h.period) + 4*wave(frame, 47),
		Y:       h.y + 16*wave(frame, h.period*2/3) + 3*wave(frame, 31),
	}
}
