package room

import (
	"image"
	"math"
	"slices"

	"foxling/app/core"
	"foxling/app/scene"
	"foxling/app/scene/show"
	"foxling/assets/fox"
	"foxling/assets/toy"
	"foxling/assets/vector"
	"foxling/pet"
	"foxling/pet/meadow"
)

// foxScale is the fox's size in the furnishings' scenes, against any other.
const foxScale = 0.8

// zoomOf makes a pose as large as that.
func zoomOf(v pet.View) float64 { return foxScale * scene.Seen(v).SceneZoom() }

// Still stands for the frame that best tells a story alone.
const Still = -1

// Fox is the fox in the room at one moment, with its family. The zero Fox is nobody.
type Fox struct {
	X, Y    float64
	Picture vector.Picture // about its feet; nil while it uses a furnishing
	Using   string
	Effect  vector.Placed // over everything; it may have no picture

	scene    fox.Scene
	mirrored bool
	sway     float64                      // degrees
	family   [pet.MostAtHome - 1]relative // from back to front
}

// Stirred is a fox that wriggles at a refusal or a touch, with a heart for the touch. Each runs from 0, for none, up to 1.
func (f Fox) Stirred(touch, shake float64) Fox {
	f.sway = 3 * math.Sin(4*math.Pi*max(touch, shake))
	if touch > 0 {
		heart := vector.Zoomed{Picture: vector.Tinted{Picture: toy.HeartGlyph, RGB: 0xD9485A, Amount: 1}, Zoom: 1.4 * math.Sin(math.Pi*touch)}
		f.Effect = vector.Placed{Picture: heart, X: f.X - 50, Y: f.Y - 90 - 40*touch}
	}
	return f
}

type swayed struct {
	picture vector.Picture
	degrees float64
}

func (s swayed) Paint(pen vector.Pen) { s.picture.Paint(pen.Turn(s.degrees)) }

// Home reports whether a fox in this state can be seen in the den.
func Home(v pet.View) bool { return v.Alive && v.State != pet.Travelling }

// cosy is what the fox would rather use while it rains.
var cosy = []string{"hearth", "blanket_fort", "rocking_chair", "your_chair", "bookcase", "cloud_pouffe", "stove"}

// AtEase is the fox left to itself at a frame: asleep in a bed or on the floor, using something cosy, or sitting about.
// It takes another bed or seat each day.
func AtEase(v *core.View, frame int) Fox {
	return aloneAtEase(v, frame).withFamily(v, v.Meadow.Room, frame, greeting{})
}

func aloneAtEase(v *core.View, frame int) Fox {
	if !Home(v.Fox) {
		return Fox{}
	}
	var places []meadow.Placement
	switch v.Fox.State {
	case pet.Asleep:
		places = usable(v.Meadow.Room, func(f meadow.Furnishing) bool { return f.Use == "sleep" })
	case pet.Idle:
		if places = usable(v.Meadow.Room, func(f meadow.Furnishing) bool { return slices.Contains(cosy, f.ID) }); places == nil {
			places = usable(v.Meadow.Room, func(f meadow.Furnishing) bool { return f.Use == "play" })
		}
	default:
	}
	if places = inSight(v.Meadow.Room, places); places != nil {
		return usingAt(v, places[v.Fox.Nights%len(places)], frame)
	}
	x, y := clearing(v.Meadow.Room)
	return restingAt(v, x, y, frame)
}

func restingAt(v *core.View, x, y float64, frame int) Fox {
	pose := fox.Pose{Look: scene.Seen(v.Fox), Move: scene.Moves[v.Fox.State], Frame: frame, Bare: true}
	const blinkEvery = 48
	if blink := frame%blinkEvery - (blinkEvery - 3); blink >= 0 {
		pose.Lids = [...]fox.Lids{fox.Half, fox.Shut, fox.Half}[blink]
	}
	return Fox{X: x, Y: y, Picture: vector.Zoomed{Picture: pose.Plain(), Zoom: zoomOf(v.Fox)}}
}

func sceneOf(id string) show.Show {
	s, _ := show.Of(meadow.Deed{Kind: meadow.DeedUse, ID: id}, 0)
	return s
}

func usingAt(v *core.View, p meadow.Placement, frame int) Fox {
	f, s := Fox{X: float64(p.X), Y: float64(p.Y), Using: p.ID}, sceneOf(p.ID)
	if f.scene = s.Still(scene.Seen(v.Fox)); frame != Still {
		f.scene = s.At(scene.Seen(v.Fox), frame)
	}
	f.mirrored, _ = facing(v.Meadow.Room, p)
	return f
}

// reach holds all that the fox does at a place.
func (f Fox) reach() image.Rectangle { return image.Rect(-165, -245, 165, 40).Add(f.feet()) }

func (f Fox) feet() image.Point { return image.Pt(int(f.X), int(f.Y)) }

func (f Fox) afoot(l light) Layer {
	picture := l.on(sitting(int(f.X), int(f.Y)), foxDarkens).Over(swayed{f.Picture, f.sway})
	if _, fleeting := f.Picture.(vector.Fleeting); fleeting {
		picture = vector.Fleeting{Picture: picture}
	}
	return Layer{Placed: vector.Placed{Picture: picture, X: f.X, Y: f.Y}, Box: f.reach(), Moves: true}
}

func (f Fox) using(p meadow.Placement, l light) Layer {
	picture := vector.Clipped{Picture: swayed{vector.Mirrored{Picture: f.scene, Mirror: f.mirrored}, f.sway}, Box: f.reach().Intersect(bounds).Sub(f.feet())}
	return Layer{vector.Placed{Picture: l.on(p.Box(), foxDarkens).Over(picture), X: f.X, Y: f.Y}, p.ID, f.reach(), true}
}

// covers reports whether a fox that uses a furnishing, or that furnishing, is drawn at a place.
func (f Fox) covers(x, y float64) bool {
	const slack = 3
	near := image.Rect(-slack, -slack, slack, slack).Add(image.Pt(int(x), int(y)).Sub(f.feet()))
	img := vector.Render(vector.Clipped{Picture: vector.Mirrored{Picture: f.scene, Mirror: f.mirrored}, Box: near}, 1)
	return img.RGBAAt(near.Min.X+slack, near.Min.Y+slack).A > solid
}
