package goblins

// build is the proportions of a stage of life, as shares of the sheets' drawings.
type build struct {
	size             float64 // of the whole, gear included
	tall             float64 // the height of the trunk
	head, ears, eyes float64
	tail             float64
	elder            bool // with seven tails and a beard
}

// buildAt takes a stage that is not known for young.
func buildAt(stage string) build {
	switch stage {
	case "kit":
		return build{size: 0.76, tall: 0.88, head: 1.08, ears: 0.84, eyes: 1.2, tail: 0.82}
	case "grown":
		return build{size: 0.9, tall: 1.16, head: 0.9, ears: 1.06, eyes: 0.96, tail: 0.96}
	case "elder":
		return build{size: 0.9, tall: 1.08, head: 0.92, ears: 1, eyes: 0.9, elder: true}
	default:
		return build{size: 0.9, tall: 1, head: 1, ears: 1, eyes: 1, tail: 1}
	}
}
