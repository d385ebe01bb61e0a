package meadow

import (
	"embed"
	"fmt"
	"slices"
	"sync"
	"time"

	"github.com/BurntSushi/toml"
)

//go:embed *.toml
var catalogueFiles embed.FS

// Visitor is an animal that comes to the meadow. What is empty is no condition.
type Visitor struct {
	ID      string
	Thing   string // that it comes for
	Seasons []Season
	Lights  []Light
	Weather string  // "rain" or "dry"
	Often   float64 // visits in a day on which all that holds
}

func (v *Visitor) likes(sky Sky, rain bool) bool {
	return (v.Weather == "" || rain == (v.Weather == "rain")) && allows(v.Lights, sky.Light) && allows(v.Seasons, sky.Season)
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
	Price int    // in acorns; 0 for a gift or a work, which is not sold
	From  string // the place where a gift is most at home
}

// Wish is something that a fox may want. What is empty is no condition.
type Wish struct {
	ID      string
	For     Want
	Of      string
	Stages  []string
	Seasons []Season
	Fond    []string // temperaments

	key uint64
}

// Crop grows in a bed.
type Crop struct {
	ID    string
	Days  int // mornings until it is ripe, without rain
	Price int // of its seeds, in acorns; 0 for those owned from the start
}

// Dish is cooked from two crops.
type Dish struct {
	ID string
	Of Pair
}

// Muddle comes of two crops that make no dish.
type Muddle struct {
	ID    string
	Eater string // a visitor
}

// Furnishing is something for the den. A wall or a floor has only an id, a price and Start.
type Furnishing struct {
	ID    string
	On    string // "floor", "wall" or "rug"
	Use   string // "sleep", "play" or ""
	Price int    // in acorns; 0 for one that is not sold
	Size  [2]int // its width and height, in units
	Start bool   // it is owned from the start; any other that is not sold is the fox's gift, its work, or left by a story
}

// Work is a furnishing or a thing to wear that the fox makes during focus time.
type Work struct {
	ID      string
	Minutes int // that it takes
}

type contents struct {
	Visitors    []Visitor    `toml:"visitor"`
	Things      []Thing      `toml:"thing"`
	Festivals   []Festival   `toml:"festival"`
	Places      []Place      `toml:"place"`
	Postcards   []Postcard   `toml:"postcard"`
	Wear        []Wear       `toml:"wear"`
	Shells      []Wear       `toml:"shell"`
	Wishes      []Wish       `toml:"wish"`
	Crops       []Crop       `toml:"crop"`
	Dishes      []Dish       `toml:"dish"`
	Muddles     []Muddle     `toml:"muddle"`
	Furnishings []Furnishing `toml:"furnishing"`
	Walls       []Furnishing `toml:"wall"`
	Floors      []Furnishing `toml:"floor"`
	Works       []Work       `toml:"work"`
	Stories     []Story      `toml:"story"`
	Meetings    []Meeting    `toml:"meeting"`

	// By id.
	kinds    map[string]string // see KindOf
	prices   map[string]int
	slots    map[string]string // of things to wear
	visitors map[string]*Visitor
	wishes   map[string]*Wish
	crops    map[string]Crop
	dishes   map[string]Dish
	forDen   map[string]Furnishing
	homes    map[string]string // the places that gifts come from
	stories  map[string]Story  // by their visitor's
	meetings map[string]Meeting
	leftBy   map[string]string // the visitors whose stories leave furnishings

	finery                                []Wear   // things to wear, then shells but the first
	visitorIDs, treats                    []string // treats are crops, then dishes
	soldThings, soldForDen, fineryByPrice []string
}

var catalogue = sync.OnceValue(func() *contents {
	c := &contents{
		kinds: map[string]string{}, prices: map[string]int{}, slots: map[string]string{}, visitors: map[string]*Visitor{},
		wishes: map[string]*Wish{}, crops: map[string]Crop{}, dishes: map[string]Dish{}, forDen: map[string]Furnishing{},
		homes: map[string]string{}, stories: map[string]Story{}, meetings: map[string]Meeting{}, leftBy: map[string]string{},
	}
	files, _ := catalogueFiles.ReadDir(".")
	for _, file := range files {
		if meta, err := toml.DecodeFS(catalogueFiles, file.Name(), c); err != nil || len(meta.Undecoded()) > 0 {
			panic(fmt.Sprintf("meadow: %s: unknown keys %v, error %v", file.Name(), meta.Undecoded(), err))
		}
	}
	c.index()
	return c
})

func (c *contents) index() {
	add := func(kind, id string, price int, sold *[]string) {
		if c.kinds[id] != "" {
			panic("meadow: two catalogues have the id " + id)
		}
		if c.kinds[id], c.prices[id] = kind, price; price > 0 && sold != nil {
			*sold = append(*sold, id)
		}
	}
	for i, v := range c.Visitors {
		c.visitors[v.ID], c.visitorIDs = &c.Visitors[i], append(c.visitorIDs, v.ID)
	}
	for i, w := range c.Wishes {
		c.wishes[w.ID], c.Wishes[i].key = &c.Wishes[i], keyOf(w.ID)
	}
	for _, s := range c.Stories {
		c.stories[s.Visitor] = s
		for _, id := range s.Leaves {
			c.leftBy[id] = s.Visitor
		}
	}
	for _, p := range c.Meetings {
		c.meetings[p.ID()] = p
	}
	for _, t := range c.Things {
		add("thing", t.ID, t.Price, &c.soldThings)
	}
	for _, w := range c.Wear {
		add("wear", w.ID, w.Price, &c.fineryByPrice)
		c.slots[w.ID], c.homes[w.ID] = w.Slot, w.From
	}
	for _, s := range c.Shells {
		add("shell", s.ID, s.Price, &c.fineryByPrice)
	}
	c.finery = slices.Concat(c.Wear, c.Shells[1:])
	slices.SortStableFunc(c.fineryByPrice, func(a, b string) int { return c.prices[a] - c.prices[b] })
	for _, crop := range c.Crops {
		add("crop", crop.ID, crop.Price, nil)
		c.crops[crop.ID], c.treats = crop, append(c.treats, crop.ID)
	}
	for _, d := range c.Dishes {
		add("dish", d.ID, 0, nil)
		c.dishes[d.ID], c.treats = d, append(c.treats, d.ID)
	}
	c.Walls[0].Start, c.Floors[0].Start = true, true
	for i, all := range [][]Furnishing{c.Furnishings, c.Walls, c.Floors} {
		for _, f := range all {
			add([...]string{"furnishing", "wall", "floor"}[i], f.ID, f.Price, &c.soldForDen)
			c.forDen[f.ID] = f
		}
	}
}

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

// AllWishes lists the catalogue, which must not be changed.
func AllWishes() []Wish { return catalogue().Wishes }

// Crops lists the catalogue, which must not be changed.
func Crops() []Crop { return catalogue().Crops }

// Dishes lists the catalogue, which must not be changed.
func Dishes() []Dish { return catalogue().Dishes }

// Muddles lists the catalogue, which must not be changed.
func Muddles() []Muddle { return catalogue().Muddles }

// Furnishings lists the catalogue, which must not be changed.
func Furnishings() []Furnishing { return catalogue().Furnishings }

// Walls lists the catalogue, which must not be changed.
func Walls() []Furnishing { return catalogue().Walls }

// Floors lists the catalogue, which must not be changed.
func Floors() []Furnishing { return catalogue().Floors }

// Works lists the catalogue in the order in which they are made. It must not be changed.
func Works() []Work { return catalogue().Works }

// IsWork reports whether the fox makes something during focus time, which is then the only way to have it.
func IsWork(id string) bool {
	return slices.ContainsFunc(Works(), func(w Work) bool { return w.ID == id })
}

// LeftBy is the visitor whose story leaves a furnishing, or "".
func LeftBy(furnishing string) string { return catalogue().leftBy[furnishing] }

// KindOf tells what an id is: "thing", "wear", "shell", "crop", "dish", "furnishing", "wall" or "floor",
// which is also how the ids of its words begin. It is "" for one that this build does not know.
func KindOf(id string) string { return catalogue().kinds[id] }

func isThing(id string) bool { return KindOf(id) == "thing" }
