package toy

import (
	"math"

	"fyne.io/fyne/v2"

	"foxling/app/core"
	"foxling/app/scene"
	"foxling/app/scene/landscape"
	meadowart "foxling/assets/meadow"
	"foxling/assets/vector"
	"foxling/pet/meadow"
	"foxling/widgets"
	"foxling/widgets/scaled"
)

const fadeFrames = 8 // from one scene to the next

// land is the meadow on the toy's screen: the classic one, or the companion's wide one, which slides behind the glass.
type land struct {
	root            *fyne.Container
	maker           scaled.Maker
	scene, oldScene *widgets.Sprite
	behind, inFront widgets.Layer
	spots           widgets.Layer
	props           []vector.Placed

	shown    vector.Picture
	light    landscape.Still // what a change of, or of mood, fades over
	mood     meadowart.Mood
	fadeLeft int
}

// newLand has actors stand on the fox's path.
func newLand(m scaled.Maker, actors ...fyne.CanvasObject) *land {
	l := &land{
		maker: m, scene: widgets.NewSprite(m.Easel, nil), oldScene: widgets.NewSprite(m.Easel, nil),
		behind: widgets.NewLayer(m.Easel), spots: widgets.NewLayer(m.Easel), inFront: widgets.NewLayer(m.Easel),
	}
	l.root = widgets.Loose(append(append([]fyne.CanvasObject{l.oldScene, l.behind.Container, l.spots.Container}, actors...), l.inFront.Container)...)
	return l
}

func (l *land) draw(v core.View, at *leisure, frame int) {
	mood, light := scene.Mood(v.Fox), landscape.Still{}
	var backdrop vector.Picture
	if v.Year == nil {
		backdrop = meadowart.Scene{Mood: mood, Keepsakes: scene.Keepsakes(v.Keepsakes).Without(at.Toy())}
		l.place(l.behind, meadowart.Behind(l.props[:0], mood, frame))
		l.place(l.inFront, meadowart.InFront(l.props[:0], mood, frame))
		l.spots.Place(nil)
	} else {
		light = landscape.StillOf(v.Fox, v.Year.Sky)
		backdrop = widgets.Fleeting{Picture: light} // too large to keep beside the sprite's own copy
		l.drawLife(light, v.Year, at, frame)
	}
	if l.shown != nil && (mood != l.mood || light != l.light) && (light == landscape.Still{}) == (l.light == landscape.Still{}) {
		l.oldScene.SetPicture(l.shown)
		l.fadeLeft = fadeFrames
	} else if l.fadeLeft == 0 {
		l.oldScene.SetPicture(nil)
	}
	l.shown, l.mood, l.light = backdrop, mood, light
	l.scene.SetPicture(backdrop)
	l.oldScene.SetFaded(1 - float64(l.fadeLeft)/(fadeFrames+1))

	// Whole pixels, so that nothing shimmers against the land.
	pixels := float64(l.maker.Zoom * l.maker.Easel.Scale())
	slid := fyne.NewPos(-float32(math.Round(at.camera*pixels))/l.maker.Easel.Scale(), 0)
	if slid != l.root.Position() {
		l.root.Move(slid)
		l.scene.Move(slid)
	}
}

func (l *land) drawLife(still landscape.Still, y *meadow.View, at *leisure, frame int) {
	from, to := at.camera, at.camera+glassSide
	l.place(l.behind, still.Behind(l.props[:0], frame, from, to))
	l.place(l.inFront, still.Flurry(still.InFront(l.props[:0], frame, from, to), frame, from, to))
	l.props = l.props[:0]
	for spot, ground := range meadowart.Spots {
		placed := vector.Placed{X: ground.X, Y: ground.Y}
		if ground.X > from-spotReach && ground.X < to+spotReach {
			placed.Picture = still.On(spot, y, frame, at.playingAt(spot))
		}
		l.props = append(l.props, placed)
	}
	l.spots.Place(l.props)
}

// spotReach is how far to either side of a spot its drawings go.
const spotReach = 115

func (l *land) place(layer widgets.Layer, props []vector.Placed) {
	l.props = props
	layer.Place(props)
}
