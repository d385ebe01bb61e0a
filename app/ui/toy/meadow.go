package toy

import (
	"math"

	"fyne.io/fyne/v2"

	"foxling/app/core"
	"foxling/app/scene"
	"foxling/app/scene/landscape"
	"foxling/app/ui/activity"
	meadowart "foxling/assets/meadow"
	"foxling/assets/vector"
	"foxling/pet"
	"foxling/widgets"
)

const (
	sceneFadeFrames = 8
	foxFadeFrames   = 3   // they soften a cut: into an answer from the middle of a habit, or as the leaf is put down
	spotReach       = 115 // how far to either side of a spot its drawings go
)

// meadowLayers show the fox in its meadow: the classic one, or the companion's wide one, which slides behind the glass.
type meadowLayers struct {
	kit                                *widgets.Kit
	scene                              *widgets.Sprite // opaque, and beneath root
	root                               *fyne.Container
	oldScene, fox, oldFox              *widgets.Sprite // the old ones fade out
	behind, beds, spots, ball, inFront widgets.Layer
	acted, overlay                     widgets.Layer   // of an activity, or the heap; the overlay is not in root, as it does not slide
	props                              []vector.Placed // memory that is used again

	light                      landscape.Still // zero in the classic meadow
	mood                       meadowart.Mood
	sceneFadeLeft, foxFadeLeft int
}

func newMeadowLayers(k *widgets.Kit) *meadowLayers {
	l := &meadowLayers{
		kit: k, scene: k.Sprite(nil), oldScene: k.Sprite(nil), fox: k.Sprite(nil), oldFox: k.Sprite(nil),
		behind: k.Layer(), spots: k.Layer(), ball: k.Layer(), inFront: k.Layer(), beds: k.Layer(), acted: k.Layer(), overlay: k.Layer(),
	}
	l.root = widgets.Loose(l.oldScene, l.behind.Container, l.spots.Container, l.fox, l.oldFox, l.acted.Container, l.beds.Container, k.Centre(l.ball.Container, foxX, foxY), l.inFront.Container)
	return l
}

func (l *meadowLayers) beat() {
	l.sceneFadeLeft, l.foxFadeLeft = max(l.sceneFadeLeft-1, 0), max(l.foxFadeLeft-1, 0)
}

// fadeFox lets the fox's picture fade out over the next ones.
func (l *meadowLayers) fadeFox() {
	l.oldFox.SetPicture(l.fox.Picture())
	l.oldFox.Move(l.fox.Position())
	l.foxFadeLeft = foxFadeFrames
}

func fade(s *widgets.Sprite, framesLeft, of int) {
	if framesLeft == 0 {
		s.SetPicture(nil)
	} else {
		s.SetFaded(1 - float64(framesLeft)/float64(of))
	}
}

// draw shows the fox in its meadow, or else what has taken the screen over.
func (l *meadowLayers) draw(view core.View, f *meadowFox, frame int, over *activity.Screen) {
	v := view.Fox
	camera, placed := f.camera, vector.Placed{}
	if over == nil {
		placed = f.placed(v)
		l.place(l.ball, append(l.props[:0], f.ballPicture(v)))
		l.place(l.acted, f.placeHeap(l.props[:0], view, frame))
		l.overlay.Place(nil)
	} else {
		camera = over.Camera
		l.ball.Place(nil)
		l.acted.Place(over.Pictures)
		l.overlay.Place(over.Overlay)
	}
	l.fox.SetPicture(placed.Picture)
	l.kit.Centre(l.fox, float32(placed.X), float32(placed.Y))
	fade(l.oldFox, l.foxFadeLeft, foxFadeFrames+2)

	mood, light, elsewhere := scene.Mood(v), landscape.Still{}, over != nil && over.Backdrop != nil
	var backdrop vector.Picture
	switch {
	case elsewhere:
		backdrop = vector.Fleeting{Picture: over.Backdrop}
		for _, layer := range []widgets.Layer{l.behind, l.spots, l.beds, l.inFront} {
			layer.Place(nil)
		}
	case f.meadow == nil:
		backdrop = meadowart.Scene{Mood: mood, Keepsakes: f.keepsakes.Without(f.Toy())}
		l.place(l.behind, meadowart.Behind(l.props[:0], mood, frame))
		l.place(l.inFront, meadowart.InFront(l.props[:0], mood, frame))
		l.spots.Place(nil)
		l.beds.Place(nil)
	default:
		light = landscape.StillOf(v, f.meadow)
		backdrop = vector.Fleeting{Picture: light} // too large to keep beside the sprite's own copy
		// A scene has the stage to itself.
		furnished := over == nil && (!f.Performing() || f.inThing()) || over != nil && over.Spots
		l.drawWide(light, f, frame, camera, furnished)
		if over == nil && furnished {
			l.addFamily(light, f, v, frame)
		}
		l.spots.Place(l.props)
		if l.props = l.props[:0]; furnished {
			l.props = landscape.Beds(l.props, view)
		}
		l.beds.Place(l.props)
	}
	if was := l.scene.Picture(); was != nil && (mood != l.mood || light != l.light) && (light == landscape.Still{}) == (l.light == landscape.Still{}) {
		l.oldScene.SetPicture(was)
		l.sceneFadeLeft = sceneFadeFrames
	}
	l.mood, l.light = mood, light
	l.scene.SetPicture(backdrop)
	fade(l.oldScene, l.sceneFadeLeft, sceneFadeFrames+1)

	// Whole pixels, so that nothing shimmers against the land.
	slid := fyne.NewPos(-float32(math.Round(camera*float64(l.kit.Zoom*l.kit.Scale())))/l.kit.Scale(), 0)
	if slid != l.root.Position() {
		l.root.Move(slid)
		l.scene.Move(slid)
	}
}

// drawWide places what moves in the part of the wide meadow that is in sight. It leaves the spots in props.
func (l *meadowLayers) drawWide(still landscape.Still, f *meadowFox, frame int, from float64, spots bool) {
	to := from + glassSide
	l.place(l.behind, still.Behind(l.props[:0], frame, from, to))
	l.place(l.inFront, still.Flurry(still.InFront(l.props[:0], frame, from, to), frame, from, to))
	l.props = l.props[:0]
	for spot, ground := range meadowart.Spots {
		placed := vector.Placed{X: ground.X, Y: ground.Y}
		if spots && ground.X > from-spotReach && ground.X < to+spotReach && (!f.inThing() || spot != f.use.spot) {
			placed.Picture = still.On(spot, f.meadow, frame, f.playingAt(spot)).WithoutFox()
		}
		l.props = append(l.props, placed)
	}
}

// addFamily puts the family among the spots in props: before their things, and behind their guests.
func (l *meadowLayers) addFamily(still landscape.Still, f *meadowFox, v pet.View, frame int) {
	spots := len(l.props)
	if l.props = f.placeFamily(l.props, v, still, frame); len(l.props) == spots {
		return
	}
	for spot := range spots {
		var guest vector.Placed
		if on, _ := l.props[spot].Picture.(landscape.Standing); on.HasGuest() {
			guest, l.props[spot].Picture = l.props[spot], nil
		}
		l.props = append(l.props, guest)
	}
}

func (l *meadowLayers) place(layer widgets.Layer, props []vector.Placed) {
	l.props = props
	layer.Place(props)
}
