package goblins

import (
	_ "embed" // for the sheets

	"foxling/assets/vector"
)

var (
	//go:embed bodies.svg
	bodiesSVG []byte
	//go:embed faces.svg
	facesSVG []byte
	//go:embed props.svg
	propsSVG []byte
	//go:embed band.svg
	bandSVG []byte
	//go:embed bosses.svg
	bossesSVG []byte
	//go:embed badges.svg
	badgesSVG []byte

	bodyPart  = vector.Load(bodiesSVG).Part
	facePart  = vector.Load(facesSVG).Part
	propPart  = vector.Load(propsSVG).Part
	bandPart  = vector.Load(bandSVG).Part
	bossPart  = vector.Load(bossesSVG).Part
	badgePart = vector.Load(badgesSVG).Part
)
