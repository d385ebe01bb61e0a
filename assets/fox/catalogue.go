package fox

import (
	"embed"
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"sync"

	"github.com/BurntSushi/toml"

	"foxling/assets/vector"
)

//go:embed fox.toml genes parts props
var files embed.FS

var (
	props = vector.LoadAll(files, "props/*.svg")
	prop  = props.Part
)

// catalogueData is fox.toml, which explains each key, and the drawings that it names.
type catalogueData struct {
	Coats    map[string]coat
	Features []feature

	builds   map[buildKey]*build
	drawings *vector.Sheet
	variants *vector.Sheet // which only a fox with genes needs, and so parses
}

// buildKey is a stage and a game. Either may be "".
type buildKey struct{ stage, game string }

// parts name the drawing that fills each part.
type parts map[string]string

// build is a stage's proportions.
type build struct {
	Size, Head, Ears, Eyes, Tail, Curled, Spring float64
	Body, Neck, Shoulder, Foot, Eye, Brow        point
	Collar                                       string
	Elder                                        bool
	Fur                                          [3]uint32
	Parts                                        parts
	Side                                         sideBuild
	Hero                                         HeroBuild
	Portrait                                     struct {
		Zoom   float64
		Middle point
	}
	InScene          float64   `toml:"in_scene"`
	HidesCoat        bool      `toml:"hides_coat"`
	TailRoot         point     `toml:"tail_root"`
	EarBase          point     `toml:"ear_base"`
	EarHeight        float64   `toml:"ear_height"`
	LowEar           float64   `toml:"low_ear"`
	BrowLift         float64   `toml:"brow_lift"`
	EyeRim           float64   `toml:"eye_rim"`
	SideWithTallEars sideBuild `toml:"side_with_tall_ears"`
}

type sideBuild struct{ Back, Height, Girth, Limb, Neck, Tail, Spring float64 }

// feature is a marking, or another drawing of some parts.
type feature struct {
	Name      string
	Parts     parts
	With      map[string]parts
	EarHeight float64   `toml:"ear_height"`
	TailTip   [2]uint32 `toml:"tail_tip"`
}

// catalogue is read on first use. It is embedded and tested, so a bad one panics.
var catalogue = sync.OnceValue(func() *catalogueData {
	c, err := readCatalogue(files)
	if err != nil {
		panic(err)
	}
	return c
})

func readCatalogue(from fs.FS) (*catalogueData, error) {
	var file struct {
		catalogueData
		Figure toml.Primitive
		Stages map[string]toml.Primitive
		Games  map[string]map[string]toml.Primitive
	}
	meta, err := toml.DecodeFS(from, "fox.toml", &file)
	if err != nil {
		return nil, err
	}
	file.builds, file.drawings = map[buildKey]*build{}, vector.LoadAll(from, "parts/*.svg")
	file.variants = vector.LoadAll(from, "parts/*.svg", "genes/*.svg") // they use stock drawings
	for _, stage := range slices.AppendSeq([]string{""}, maps.Keys(file.Stages)) {
		for _, game := range slices.AppendSeq([]string{""}, maps.Keys(file.Games)) {
			b := new(build)
			for _, layer := range [...]toml.Primitive{file.Figure, file.Stages[stage], file.Games[game]["all"], file.Games[game][stage]} {
				if err := meta.PrimitiveDecode(layer, b); err != nil {
					return nil, err
				}
			}
			file.builds[buildKey{stage, game}] = b
		}
	}
	if unknown := meta.Undecoded(); len(unknown) > 0 {
		return nil, fmt.Errorf("fox.toml: unknown keys %v", unknown)
	}
	return &file.catalogueData, nil
}

// stock is the build that the sheets are drawn for.
func stock() *build { return catalogue().builds[buildKey{}] }

func drawing(id string) *vector.Part {
	all := catalogue()
	if all.drawings.Has(id) {
		return all.drawings.Part(id)
	}
	return all.variants.Part(id)
}
