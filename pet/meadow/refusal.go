package meadow

// Refusal is why something cannot be bought, cooked or given. It is the last part of a message's id.
type Refusal string

// The pedlar's refusals.
const (
	NotOffered Refusal = "not_offered"
	Owned      Refusal = "owned"
	TooDear    Refusal = "too_dear"
)

// The pantry's refusals.
const (
	NotInPantry Refusal = "not_in_pantry"
	SetAside    Refusal = "set_aside" // today's wish needs it
)
