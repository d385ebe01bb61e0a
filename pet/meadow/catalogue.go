package meadow

import (
	"embed"
	"fmt"
	"slices"
	"sync"
	"time"

	"github.com/BurntSushi/toml"
)

//go:embed visitors.toml things.toml festivals.toml places.toml wardrobe.toml
var catalogueFiles embed.FS

// Visitor is an animal that comes to the meadow. What is empty is no condition.
type Visitor struct {
	ID      string
	Thing   string // that it comes for
	Seasons []Season
	Lights  []Light
	Weather string        // "rain" or "dry"
	Often   float64       // visits in a day on which all that holds
	Steps   [lastStep]int // the warmth that each step of friendship takes
}

func (v *Visitor) likes(sky Sky, rain bool) bool {
	return (v.Weather == "" || rain == (v.Weather == "rain")) &&
		(len(v.Lights) == 0 || slices.Contains(v.Lights, sky.Light)) &&
		(len(v.Seasons) == 0 || slices.Contains(v.Seasons, sky.Season))
}

// Thing is something to put out.
type Thing struct {
	ID    string
	Price int // in acorns; 0 for a keepsake or a souvenir, which is not sold
}

// Festival begins on a day of a northern month.
type Festival struct {
	ID       string
	Month    time.Month
	Day      int
	Souvenir string // the thing that it leaves
}

// Place is somewhere to travel to.
type Place struct {
	ID    string
	Hours int // that a trip takes
	After int // it opens when View.TripDays reaches this
}

// Postcard is a scene at a place. At most one of the conditions is set.
type Postcard struct {
	ID, Place string
	Friend    string // a visitor that must have been met
	Thing     string // that must be packed
	Season    Season
}

// Wear is a thing to wear, or a colour for the shell.
type Wear struct {
	ID    string
	Slot  string // "head", "face" or "neck"; "" for a shell
	Price int    // in acorns; 0 for a gift, which is not sold
	From  string // the place where a gift is most at home
}

type contents struct {
	Visitors  []Visitor  `toml:"visitor"`
	Things    []Thing    `toml:"thing"`
	Festivals []Festival `toml:"festival"`
	Places    []Place    `toml:"place"`
	Postcards []Postcard `toml:"postcard"`
	Wear      []Wear     `toml:"wear"`
	Shells    []Wear     `toml:"shell"`

	visitors map[string]*Visitor
	things   map[string]Thing
	finery   []Wear            // things to wear, then shells but the first
	slots    map[string]string // of things to wear
}

var catalogue = sync.OnceValue(func() *contents {
	c := &contents{visitors: map[string]*Visitor{}, things: map[string]Thing{}, slots: map[string]string{}}
	files, _ := catalogueFiles.ReadDir(".")
	for _, file := range files {
		if meta, err := toml.DecodeFS(catalogueFiles, file.Name(), c); err != nil || len(meta.Undecoded()) > 0 {
			panic(fmt.Sprintf("meadow: %s: unknown keys %v, error %v", file.Name(), meta.Undecoded(), err))
		}
	}
	for i, v := range c.Visitors {
		c.visitors[v.ID] = &c.Visitors[i]
	}
	for _, t := range c.Things {
		c.things[t.ID] = t
	}
	for _, w := range c.Wear {
		c.slots[w.ID] = w.Slot
	}
	c.finery = slices.Concat(c.Wear, c.Shells[1:])
	return c
})

// Visitors lists the catalogue, which must not be changed.
func Visitors() []Visitor { return catalogue().Visitors }

// Things lists the catalogue, which must not be changed.
func Things() []Thing { return catalogue().Things }

// Festivals lists the catalogue, which must not be changed.
func Festivals() []Festival { return catalogue().Festivals }

// IsSouvenir reports whether a festival leaves that thing.
func IsSouvenir(thing string) bool {
	return slices.ContainsFunc(Festivals(), func(f Festival) bool { return f.Souvenir == thing })
}

// AllPlaces lists the catalogue in the order in which they open. It must not be changed.
func AllPlaces() []Place { return catalogue().Places }

// AllPostcards lists the catalogue, which must not be changed.
func AllPostcards() []Postcard { return catalogue().Postcards }

// CardsOf lists the ids of a place's postcards, the plainest first.
func CardsOf(place string) (ids []string) {
	for _, p := range AllPostcards() {
		if p.Place == place {
			ids = append(ids, p.ID)
		}
	}
	return ids
}

// PlaceOf is the id of the place that a postcard shows, or "" if this build does not know it.
func PlaceOf(card string) string {
	for _, p := range AllPostcards() {
		if p.ID == card {
			return p.Place
		}
	}
	return ""
}

// AllWear lists the things to wear. It must not be changed.
func AllWear() []Wear { return catalogue().Wear }

// AllShells lists the ids of the shells. The first is owned from the start.
func AllShells() (ids []string) {
	for _, s := range catalogue().Shells {
		ids = append(ids, s.ID)
	}
	return ids
}

// KindOf is "thing", "wear" or "shell", or "" for an id that this build does not know.
func KindOf(id string) string {
	switch {
	case isThing(id):
		return "thing"
	case catalogue().slots[id] != "":
		return "wear"
	case slices.Contains(AllShells(), id):
		return "shell"
	}
	return ""
}

func isThing(id string) bool {
	_, known := catalogue().things[id]
	return known
}
