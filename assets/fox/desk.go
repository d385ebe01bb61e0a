package fox

// Places that the desktop relies on, in the screen's units whatever the fox's size.
const (
	scruffHeight = 200 // above the origin: where a carried fox is held
	spinHeight   = 90  // above the origin: what a thrown fox turns about
	edgeAhead    = 70  // ahead: the screen's edge that it peeks round
	pointerAhead = 90  // ahead: what it bats at
)
