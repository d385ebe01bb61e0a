package fox

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"foxling/assets/vector"
)

// Look is what tells one fox from another, by the names in fox.toml. The zero Look is a young
// red fox, and a name that is not known counts as none.
type Look struct {
	Stage    string // "kit", "young", "grown" or "elder"
	Coat     string // "" until it has grown; a kit or a young fox does not show it
	Trait    string // the coat whose feature it inherited, if any
	Features string // any others that it has, with spaces between
	Genes    Genes

	Head, Face, Neck string // the ids of what it wears there, if anything

	Muddy bool // it has splashes on it
}

// figure is a Look worked out for painting.
type figure struct {
	build
	outfit
	coat     vector.Dyes
	tailCoat coat                // which age does not pale
	drawings map[string][]string // by part, for those that are not the stock ones
	instead  map[string]string   // by drawing, the one that stands in for it

	ears    earsVariant
	tail    tailVariant
	eyes    eyesVariant
	fluff   fluffVariant
	pattern patternVariant

	dyed      vector.Dyes // for fur that the pattern covers whole
	darkPatch bool        // the left eye would be lost on the pattern

	portrait float64 // the share of its size at which its variants fit a Portrait; 0 is the whole

	room, earRoom *room // nil if variants may reach anywhere
	noShadow      bool
	atHead        func(skull vector.Pen, st *stance) // if not nil, is told where the head is about to be painted, and may change its face
}

// SceneZoom is the zoom at which a Pose of this fox is as large as it is in a scene.
func (l Look) SceneZoom() float64 { return l.buildIn("").InScene }

func (l Look) buildIn(game string) *build {
	builds := catalogue().builds
	return cmp.Or(builds[buildKey{l.Stage, game}], builds[buildKey{"", game}])
}

func (l Look) figure() *figure { return l.figureIn("") }

// figureIn is the figure with a game's changes, or with none for "".
func (l Look) figureIn(game string) *figure {
	all := catalogue()
	g := &figure{build: *l.buildIn(game), outfit: l.outfit(), drawings: map[string][]string{}}
	own := onlyIf(all.Coats[l.Coat], !g.HidesCoat)
	c := cmp.Or(own, all.Coats["red"])
	c.Fur = cmp.Or(g.Fur, c.Fur)

	names := append(strings.Fields(l.Features), own.Feature, all.Coats[l.Trait].Feature)
	features := slices.DeleteFunc(slices.Clone(all.Features), func(f feature) bool { return !slices.Contains(names, f.Name) })
	for _, f := range features {
		g.EarHeight, c.TailTip = max(g.EarHeight, f.EarHeight), cmp.Or(f.TailTip, c.TailTip)
	}
	g.tailCoat = c
	if g.Elder {
		c = c.paled()
	}
	g.coat = c.dyes()

	g.takeGenes(l.Genes)
	for _, f := range features {
		g.fill(f.partsAmong(names))
	}
	g.fill(g.Parts)
	if l.Muddy {
		g.fill(mud)
	}

	g.Collar = onlyIf(g.Collar, g.neckwear == "")
	if g.tallEars() { // which, like a hat, take up the room for a jump
		g.Side = cmp.Or(g.SideWithTallEars, g.Side)
	}
	if g.hat != "" {
		g.Spring *= 0.6
	} else if g.tallEars() {
		g.Spring *= 0.85
	}
	return g
}

// partsAmong are the feature's parts on a fox that has the features named.
func (f feature) partsAmong(names []string) parts {
	filled := parts{}
	maps.Copy(filled, f.Parts)
	for _, other := range names {
		maps.Copy(filled, f.With[other])
	}
	return filled
}

func (g *figure) fill(filled parts) {
	for part, id := range filled {
		g.drawings[part] = append(g.drawings[part], id)
	}
}

func (g *figure) tallEars() bool { return g.EarHeight > stock().EarHeight }

// has reports whether anything but its stock drawing fills a part.
func (g *figure) has(part string) bool { return len(g.drawings[part]) > 0 }

// part is the drawing that fills a part: of several, the last.
func (g *figure) part(name string) *vector.Part {
	if ids := g.drawings[name]; len(ids) > 0 {
		name = ids[len(ids)-1]
	}
	return g.drawing(name)
}

// paintMarks draws all that fills a part.
func (g *figure) paintMarks(pen vector.Pen, part string) {
	for _, id := range g.drawings[part] {
		pen.Draw(g.drawing(id))
	}
}

func (g *figure) drawing(id string) *vector.Part { return drawing(cmp.Or(g.instead[id], id)) }
