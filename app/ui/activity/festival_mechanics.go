package activity

// mechanics make a festival's game, by the name in its play.Setting.
var mechanics = map[string]func(stage) mechanic{
	"catch":  newCatch,
	"steer":  newSteer,
	"seek":   newSeek,
	"trim":   newTrim,
	"chorus": newChorus,
}
