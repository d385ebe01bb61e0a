package score

// instrument is a recipe for a note: sine partials and a band of noise under one envelope.
// Times are in seconds, and a decay is the time to fall by 60 dB.
type instrument struct {
	partials []partial
	noise    partial // its ratio places the centre of the band
	focus    float64 // the Q of that band
	attack   float64
	release  float64 // 0 lets a struck note ring out, whatever its length
	vibrato  float64 // semitones
	bend     float64 // semitones off pitch at the strike, gone in a moment
	hit      float64 // the MIDI number that x plays; 0 for tuned instruments
}

type partial struct {
	ratio float64 // to the note's frequency
	level float64
	decay float64 // 0 sustains
}

var instruments = map[string]instrument{
	// Struck and plucked.
	"musicbox": {attack: 0.002, partials: []partial{{1, 0.8, 1.9}, {1.002, 0.15, 1.5}, {2, 0.14, 0.9}, {3, 0.04, 0.5}, {6.27, 0.09, 0.14}}},
	"marimba":  {attack: 0.002, partials: []partial{{1, 1, 0.6}, {3.98, 0.25, 0.16}, {9.2, 0.05, 0.05}}, noise: partial{2, 0.06, 0.03}, focus: 2},
	"bell":     {attack: 0.002, partials: []partial{{1, 0.6, 3}, {1.004, 0.2, 2.6}, {2, 0.2, 1.8}, {2.76, 0.14, 1}, {5.4, 0.06, 0.4}}},
	"harp":     {attack: 0.004, partials: []partial{{1, 0.8, 1.8}, {2, 0.36, 1.1}, {3, 0.16, 0.7}, {4, 0.08, 0.4}, {5, 0.04, 0.25}}},
	"pluck":    {attack: 0.003, bend: 0.15, partials: []partial{{1, 0.8, 0.55}, {2, 0.45, 0.35}, {3, 0.3, 0.22}, {4, 0.16, 0.15}, {5, 0.1, 0.1}, {7, 0.05, 0.06}}},
	"drop":     {attack: 0.003, bend: -7, partials: []partial{{1, 1, 0.2}, {2, 0.06, 0.08}}},

	// Held.
	"piano":    {attack: 0.004, release: 0.2, partials: []partial{{1, 0.7, 4}, {2.001, 0.26, 2.4}, {3.003, 0.12, 1.4}, {4.007, 0.06, 0.8}, {5.01, 0.03, 0.4}}},
	"flute":    {attack: 0.05, release: 0.12, vibrato: 0.12, partials: []partial{{1, 0.55, 0}, {2, 0.11, 0}, {3, 0.04, 0}, {4, 0.01, 0}}, noise: partial{2, 0.012, 0}, focus: 4},
	"reed":     {attack: 0.025, release: 0.08, vibrato: 0.06, partials: []partial{{1, 0.48, 0}, {2, 0.04, 0}, {3, 0.22, 0}, {4, 0.03, 0}, {5, 0.08, 0}, {7, 0.025, 0}}},
	"horn":     {attack: 0.04, release: 0.12, bend: -0.4, vibrato: 0.05, partials: []partial{{1, 0.42, 0}, {2, 0.27, 0}, {3, 0.14, 0}, {4, 0.07, 0}, {5, 0.03, 0}, {6, 0.012, 0}}},
	"pad":      {attack: 0.35, release: 0.8, partials: []partial{{1, 0.2, 0}, {0.996, 0.07, 0}, {1.005, 0.07, 0}, {2.003, 0.07, 0}, {1.994, 0.04, 0}, {3.004, 0.025, 0}}},
	"bass":     {attack: 0.006, release: 0.07, partials: []partial{{1, 0.75, 5}, {2, 0.38, 2.2}, {3, 0.16, 1}, {4, 0.07, 0.5}}},
	"yip":      {attack: 0.012, release: 0.04, bend: -2, partials: []partial{{1, 0.55, 0}, {2, 0.3, 0.9}, {3, 0.12, 0.5}, {4, 0.04, 0.3}}, noise: partial{2, 0.04, 0.3}, focus: 3},
	"sine":     {attack: 0.008, release: 0.05, partials: []partial{{1, 0.6, 0}}},
	"wind":     {attack: 0.12, release: 0.2, hit: 84, noise: partial{1, 0.25, 0}, focus: 1.8},
	"square":   chip(0.42, 0, 0.14, 0, 0.08, 0, 0.05, 0, 0.03),
	"pulse":    chip(0.34, 0.24, 0.11, 0, -0.065, -0.07, -0.04, 0, 0.02),
	"triangle": chip(0.6, 0, -0.067, 0, 0.024, 0, -0.012),
	"saw":      chip(0.38, 0.19, 0.12, 0.09, 0.065, 0.05, 0.035, 0.02),

	// Percussion.
	"kick":   {hit: 36, attack: 0.002, bend: 17, partials: []partial{{1, 1.2, 0.3}, {2, 0.2, 0.1}}},
	"tom":    {hit: 50, attack: 0.002, bend: 5, partials: []partial{{1, 0.9, 0.45}, {1.59, 0.25, 0.2}}, noise: partial{5, 0.08, 0.06}, focus: 1},
	"snare":  {hit: 55, attack: 0.002, bend: 3, partials: []partial{{1, 0.4, 0.12}}, noise: partial{11, 0.3, 0.2}, focus: 0.9},
	"hat":    {hit: 116, attack: 0.001, noise: partial{1, 0.16, 0.07}, focus: 2},
	"shaker": {hit: 110, attack: 0.018, noise: partial{1, 0.25, 0.14}, focus: 1.8},
	"cymbal": {hit: 113, attack: 0.004, noise: partial{1, 0.14, 1.5}, focus: 1.3},
	"wood":   {hit: 79, attack: 0.001, partials: []partial{{1, 0.9, 0.09}, {2.57, 0.25, 0.04}}, noise: partial{2, 0.1, 0.02}, focus: 2},
	"crunch": {hit: 88, attack: 0.002, noise: partial{1, 0.5, 0.11}, focus: 2.2},
}

// chip is a steady wave with these harmonics. So few of them keep it round.
func chip(levels ...float64) instrument {
	in := instrument{attack: 0.004, release: 0.03}
	for i, level := range levels {
		if level != 0 {
			in.partials = append(in.partials, partial{ratio: float64(i + 1), level: level})
		}
	}
	return in
}
