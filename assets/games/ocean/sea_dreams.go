package ocean

import "foxling/assets/vector"

// Each dream is painted from far to near. A part is tinted towards the water by its distance.

var here, mirrored = spot{0, 0, 1}, spot{width, 0, -1}

func ground(lit, shaded uint32) vector.Dyes { return vector.Dyes{0x6A8A6A: lit, 0x4A6A5A: shaded} }

func paintPond(pen vector.Pen) {
	glow(pen, 360, -20, 330, 0xF6FFC8, 0.5)
	far, middle := pen.Tint(0x26716A, 1), pen.Tint(0x1D605E, 1)
	stand(pen.Tint(0x2E8276, 1), "reeds", spot{40, 440, 1.3}, spot{190, 450, -1}, spot{300, 470, 0.6}, spot{690, 460, 0.8}, spot{800, 420, -1.1}, spot{930, 420, 1.3})
	stand(far, "far-bed", here)
	stand(far, "reeds", spot{110, 420, 0.8}, spot{250, 460, -0.6}, spot{560, 460, 0.35}, spot{740, 430, -0.6}, spot{870, 400, 0.9})
	stand(pen.Fade(0.45), "lily-stem", spot{250, 34, 0.85}, spot{690, 30, -0.9})
	stand(middle, "middle-bed", here)
	stand(middle, "reeds", spot{30, 490, 1}, spot{330, 520, 0.4}, spot{660, 500, -0.5}, spot{940, 480, -1})
	strew(middle, bed.Part("tuft"), 14, 500, 520, 1)
	stand(pen, "lily-stem", spot{56, 60, 1}, spot{164, 50, -0.95}, spot{812, 62, 0.9}, spot{916, 48, -1})
	stand(pen.Tint(0x6CBC94, 0.55), "lily-pad", spot{250, 32, 0.7}, spot{690, 28, -0.65}, spot{560, 18, 0.45})
	stand(pen, "lily-pad", spot{164, 48, -0.85}, spot{56, 60, 1.1}, spot{916, 46, 0.9}, spot{812, 62, -1.1})
	stand(pen, "lily", spot{808, 60, 1}, spot{160, 46, 0.7})
	stand(pen.Dye(ground(0x4E8A68, 0x326A5A)), "floor", here)
	near := pen.Tint(0x28786F, 0.22)
	stand(near, "statue", spot{752, 548, 1})
	stand(near, "log", spot{272, 556, 0.85})
	stand(near, "snail", spot{246, 502, 0.9})
	stand(near, "boulder", spot{70, 548, 1.1}, spot{668, 562, 0.45}, spot{880, 550, -0.8})
	strew(near, bed.Part("pebble"), 20, 552, 584, 1.1)
	strew(near, bed.Part("tuft"), 13, 556, 580, 0.7)
	stand(pen.Tint(0x153F42, 1), "verge", here)
}

func paintRiver(pen vector.Pen) {
	stand(pen.Tint(0x2E6586, 1), "far-bed", mirrored)
	stand(pen.Tint(0x1E4668, 1).Fade(0.42), "bridge", here)
	stand(pen.Tint(0x9CD4DA, 1).Fade(0.11), "masonry", here)
	glow(pen, 480, -60, 340, 0xE4FAFF, 0.45)
	middle := pen.Tint(0x254F72, 1)
	stand(middle, "middle-bed", mirrored)
	stand(pen.Tint(0x28567A, 0.86), "boulder", spot{90, 490, 1.7}, spot{220, 500, 0.9}, spot{490, 524, 1.1}, spot{400, 524, 0.6}, spot{890, 500, 1.6}, spot{780, 510, 0.8})
	stand(pen.Tint(0x326E8E, 0.2), "mill-wheel", spot{880, 36, 1.1})
	stand(pen, "roots", here)
	stand(pen.Dye(ground(0x56809A, 0x3A5F7E)), "floor", mirrored)
	near := pen.Tint(0x326E8E, 0.2)
	stand(near.Move(660, 562).Turn(-6), "boat", spot{0, 0, 0.9})
	stand(near, "boulder", spot{70, 560, 1.4}, spot{186, 560, 0.8}, spot{340, 570, 0.5}, spot{900, 562, 1.2}, spot{806, 570, 0.55})
	strew(near, bed.Part("pebble"), 46, 548, 572, 1.3)
	strew(pen.Tint(0x8A7CA4, 0.4), bed.Part("pebble"), 30, 566, 590, 1.7)
	stand(pen.Tint(0x1A3552, 1), "verge", mirrored)
}

func paintReef(pen vector.Pen) {
	glow(pen, 420, -40, 360, 0xE8FFF4, 0.5)
	far, middle := pen.Tint(0x225A9E, 1), pen.Tint(0x24448E, 1)
	stand(far, "arch", spot{290, 460, 0.9})
	stand(far.Move(660, 440).Turn(-12), "ship", spot{0, 0, 0.85})
	stand(far, "far-bed", here)
	stand(middle, "middle-bed", mirrored)
	strew(middle, bed.Part("staghorn"), 9, 505, 520, 0.8)
	strew(middle, bed.Part("fan"), 6, 510, 524, 0.75)
	stand(pen.Dye(ground(0x7488C4, 0x5262AA)), "floor", here)
	near := pen.Tint(0x2C64AC, 0.16)
	stand(near, "fan", spot{26, 290, 0.95}, spot{880, 412, -0.85}, spot{170, 488, 0.7})
	stand(near, "shelf", spot{0, 572, 1}, spot{width, 574, -0.88})
	stand(near, "staghorn", spot{66, 290, 0.62}, spot{924, 324, -0.95}, spot{796, 502, 0.7}, spot{340, 570, -0.62})
	stand(near, "sponge", spot{106, 386, 0.75}, spot{850, 416, 0.5}, spot{716, 566, 0.85})
	stand(near, "brain", spot{140, 490, 0.75}, spot{850, 498, 0.6}, spot{258, 572, 0.9}, spot{650, 576, 0.55})
	stand(near.Dye(vector.Dyes{0xF28CB0: 0x9CB4F8, 0xC2588E: 0x6A78D4}), "staghorn", spot{96, 574, 0.9}, spot{836, 578, -0.75})
	stand(near, "clam", spot{520, 574, 0.72})
	stand(near, "starfish", spot{420, 568, 0.7}, spot{56, 420, -0.8})
	strew(near.Tint(0x8C98D4, 0.6), bed.Part("pebble"), 16, 556, 584, 0.8)
	stand(pen.Tint(0x262A70, 1), "verge", here)
}

func paintLake(pen vector.Pen) {
	far, middle := pen.Tint(0x2C4A70, 1), pen.Tint(0x213859, 1)
	stand(pen.Tint(0x35557E, 1), "fir", spot{50, 390, 1.1}, spot{190, 430, 0.9}, spot{750, 410, 0.8}, spot{900, 380, 1.2})
	stand(far, "far-bed", mirrored)
	stand(far, "fir", spot{116, 390, 0.8}, spot{260, 430, 0.5}, spot{680, 450, 0.45}, spot{826, 400, 0.8})
	stand(middle, "middle-bed", here)
	stand(middle, "fir", spot{24, 480, 1.2}, spot{310, 510, 0.5}, spot{366, 516, 0.32}, spot{730, 484, 0.6}, spot{940, 480, 1.1})
	glow(pen, 600, 10, 210, 0xEAF6FF, 0.75)
	stand(pen, "ice", here)
	for i := range 7 {
		stand(pen.Move(356+28*float64(i), 9+10*float64(i%2)).Turn(90), "paw", spot{0, 0, 0.75})
	}
	stand(pen, "snag", spot{150, 540, 1.15}, spot{850, 530, -0.7})
	stand(pen.Dye(ground(0x8FAECC, 0x486690)), "floor", here)
	glow(pen.Move(700, 552).Scale(1, 0.22), 0, 0, 190, 0xEAF6FF, 0.4)
	near := pen.Tint(0x2C4A72, 0.2)
	stand(near.Move(690, 560).Turn(-5), "sled", spot{0, 0, 0.9})
	frosted := near.Dye(vector.Dyes{0x5FA070: 0xC6DEEE, 0x6F8E96: 0x5A769E, 0x506C7E: 0x3C547E})
	stand(frosted, "boulder", spot{60, 556, 1.1}, spot{310, 568, 0.55}, spot{910, 556, 1})
	stand(near, "crystal", spot{244, 564, 0.75}, spot{484, 574, 0.36}, spot{846, 570, -0.55})
	strew(frosted, bed.Part("pebble"), 12, 556, 584, 1)
	stand(pen.Tint(0x15223F, 1), "verge", here)
}

func paintMoon(pen vector.Pen) {
	glow(pen, 130, 260, 300, 0xA050B4, 0.26)
	glow(pen, 560, 440, 330, 0x3C78C8, 0.26)
	strew(pen.Fade(0.45), water.Part("star"), 70, 30, 330, 0.55)
	glow(pen, 770, 136, 240, 0xB8B4FF, 0.55)
	stand(pen, "crescent", spot{780, 136, 1.05})
	stand(pen, "constellation", spot{230, 160, 1})
	far, middle := pen.Tint(0x2B2C6C, 1), pen.Tint(0x202158, 1)
	stand(far, "temple", spot{560, 452, 0.72})
	stand(far, "far-bed", here)
	stand(far, "column", spot{150, 400, 0.5}, spot{216, 430, 0.42}, spot{830, 390, 0.5})
	stand(middle, "middle-bed", mirrored)
	strew(middle, bed.Part("crystal"), 8, 500, 520, 0.8)
	stand(pen.Tint(0x22215A, 0.25).Move(44, 540).Turn(4), "column", spot{0, 0, 1.3})
	stand(pen.Tint(0x22215A, 0.4).Move(900, 530).Turn(-9), "column", spot{0, 0, 0.9})
	stand(pen.Dye(ground(0x504E9C, 0x302F72)), "floor", mirrored)
	stand(pen.Tint(0x22215A, 0.3), "ribs", spot{310, 560, 0.85})
	for _, s := range []spot{{730, 560, 1}, {778, 566, 0.6}, {690, 570, 0.42}, {124, 562, 0.65}, {520, 574, 0.36}} {
		glow(s.under(pen), 0, -52, 84, 0x74DCDC, 0.4)
		stand(pen, "toadstool", s)
	}
	stand(pen.Tint(0xA868DC, 0.5), "crystal", spot{570, 574, 0.45}, spot{836, 568, 0.75})
	strew(pen.Tint(0x504E9C, 0.75), bed.Part("pebble"), 16, 556, 584, 1)
	stand(pen.Tint(0x121236, 1), "verge", mirrored)
}

// paintEndless is open water at dawn, where what is left of the other dreams has sunk.
func paintEndless(pen vector.Pen) {
	glow(pen, 480, -30, 380, 0xFFD8A0, 0.6)
	strew(pen.Fade(0.3), water.Part("star"), 36, 200, 440, 0.45)
	far, middle := pen.Tint(0x24426F, 1), pen.Tint(0x18305A, 1)
	stand(far, "arch", spot{790, 500, -0.8})
	stand(far, "temple", spot{470, 510, 0.36})
	stand(far.Move(190, 470).Turn(14), "ship", spot{0, 0, -0.7})
	stand(far.Move(0, 50), "far-bed", here)
	stand(middle.Move(0, 24), "middle-bed", here)
	strew(middle, bed.Part("staghorn"), 7, 530, 544, 0.6)
	stand(pen.Dye(ground(0x46689C, 0x2A467A)), "floor", here)
	near := pen.Tint(0x1C3864, 0.35)
	stand(near.Move(250, 566).Turn(-14), "statue", spot{0, 0, 0.8})
	stand(near.Move(690, 568).Turn(8), "boat", spot{0, 0, -0.7})
	stand(near, "fan", spot{90, 560, 0.8}, spot{880, 556, -0.65})
	stand(near, "crystal", spot{370, 572, 0.4}, spot{800, 570, -0.5})
	stand(near, "clam", spot{530, 576, 0.55})
	strew(pen.Tint(0x46689C, 0.75), bed.Part("pebble"), 16, 556, 584, 1)
	stand(pen.Tint(0x0C1A38, 1), "verge", here)
}
