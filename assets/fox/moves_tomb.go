package fox

import "foxling/assets/vector"

// A ghost's pattern, whatever its tint was.
const ghostMark, ghostMarkShade = 0xD9CDEA, 0xC3B4DC

var (
	ghostCoat = vector.Dyes{
		fur: cream, furShade: 0xEBD9D2, furLight: white, cream: white, creamShade: 0xF1E6E4, socks: 0xD9C3D6,
		patternBase: ghostMark, patternShade: ghostMarkShade, patternLight: white, patternSoft: ghostMark,
		skyBase: ghostMark, skyShade: ghostMarkShade, skyLight: 0xE6DEF2, skyViolet: 0xF1E6F4,
	}
	ghostDyed = vector.Dyes{fur: ghostMark, furShade: ghostMarkShade, furLight: white, socks: ghostMarkShade}
)

// paintStone carves the fox's own ears in place of the plain ones.
func (g *figure) paintStone(pen vector.Pen) {
	if g.ears.on(1).Front == "" {
		pen.Draw(prop("tombstone"))
		return
	}
	const belowEars = -92
	carved := *g
	carved.Ears, carved.LowEar, carved.pattern = 1, 0, patternVariant{}
	carved.paintEars(pen.Move(0, -74).Zoom(0.78).Duotone(0x5E5678, 0xDAD5E8), stance{earLeft: 14, earRight: 14}, false)
	pen.Draw(prop("tombstone-dome"))
	pen.Clip(-100, belowEars, 200, 200).Draw(prop("tombstone"))
}

func (s shot) tomb() {
	s = s.fullSize()
	in := s.entered()
	paintShadow(s.pen.Move(4, 0), 80)
	stone := s.pen.Scale(1, mix(0.5, 1, in))
	s.figure.paintStone(stone)
	scarf := stone.Move(0, 10).Scale(1.66, 0.66)
	scarf.Move(27, -68).Turn(-8+14*wave(s.f, 12)+6*wave(s.f, 9)).Scale(1+0.08*wave(s.f+2, 6), 1.3).Draw(drawing("knot"))
	scarf.Draw(drawing("scarf"))
	s.pen.Draw(prop("grave-grass"))

	at := point{20, -120}.towards(point{96 + 5*wave(s.f+9, s.frames), -186 + 7*wave(s.f, s.frames)}, in)
	ghost := s.pen.Move(at.x, at.y).Turn(8 + 5*wave(s.f-3, s.frames)).Zoom(0.44 * in)
	ghost = s.paintTouchGlow(ghost)
	ghost.Move(0, 30).Turn(9 * wave(s.f-6, s.frames/2)).Draw(prop("ghost-tail"))
	st := rest()
	st.earRight, st.look, st.eyes, st.mouth = 20, point{}, eyesHappy, mouthSmall
	st.droop(8 - 6*wave(s.f-5, s.frames))
	s.figure.pressHat(46, 1) // under the halo
	s.figure.dyed, s.figure.darkPatch = ghostDyed, false
	s.figure.paintHead(ghost.Dye(ghostCoat), s.reacting(st))
	s.paintTouchWave(ghost.Dye(ghostCoat))
	ghost.Move(0, -108+4*wave(s.f-6, s.frames)).Draw(prop("halo"))
	sparkles(s.pen, cycle(s.f, s.frames), point{148, -168}, point{44, -206}, point{138, -222})
}
