package activity

import (
	"slices"
	"strconv"

	"foxling/app/core"
	"foxling/app/scene/landscape"
	"foxling/assets/cast"
	"foxling/assets/lang"
	meadowart "foxling/assets/meadow"
	"foxling/assets/vector"
	"foxling/pet"
	"foxling/pet/play"
	"foxling/widgets/input"
)

// mechanic shows a play.Game and gives it the player's input. Only scenery is asked for outside play.Playing.
type mechanic interface {
	game() play.Game
	// beat follows each beat of the game, for sounds and the camera.
	beat(v core.View)
	press(b pet.Button)
	// point takes the pointer, from the top left of the screen.
	point(x, y float64, how Pointing)
	// draw adds to a screen that has its backdrop, camera and title.
	draw(v core.View, s *Screen)
	// scenery stands behind the opening and the finale, from the top left of the screen. It may be nil.
	scenery(v core.View) []vector.Placed
}

// tilter is a mechanic that also takes Up, as -1, and Down, as 1.
type tilter interface{ tilt(down int) }

// maker is a mechanic whose finale shows the player's own work, in the slot "made".
type maker interface{ made() vector.Picture }

// stage is what a mechanic is given of its festival.
type stage struct {
	Toy
	play.Setting
	id string
}

// stageY is the ground under the opening and the finale.
const stageY = 320

// skit is a pose of the festival's own file in art/scenes.
func (s stage) skit(pose string, age int) skit { return skit{"festival_" + s.id, pose, age} }

// say is one of the festival's own messages, which may name the fox.
func (s stage) say(v core.View, key string) string {
	return lang.Say("festival_play."+s.id+"."+key, lang.With{"Name": v.Fox.Name})
}

// land is the meadow in the festival's own season and light.
func (s stage) land() meadowart.Wide {
	return meadowart.Wide{Season: s.Season, Light: s.Light, Moon: s.Moon}
}

// fairground is the meadow with a festival's decorations, and over them the pose "backdrop" of its game, if it has one.
type fairground struct {
	id   string
	land meadowart.Wide
	dim  float64
}

func (f fairground) Paint(pen vector.Pen) {
	f.land.Paint(pen)
	pen = pen.Clip(0, 0, landscape.Width, Side)
	if f.dim < 1 {
		cast.Drawing{Kind: cast.Festival, ID: f.id, Pose: "scene"}.Paint(pen.Fade(1 - f.dim))
	}
	stage{id: f.id}.skit("backdrop", 0).drawing().Paint(pen)
}

// nameStands is the beats of a finale after which the festival's name gives way to any acorns that it has paid.
const nameStands = 48

// festival shows a play.Festival.
type festival struct {
	stage
	finished finished
	rules    *play.Festival
	mechanic mechanic
	paid     int // acorns, for joining in
}

// NewFestival is a festival's game, or nil for an id that has none, as a save may hold.
func NewFestival(t Toy, id string) Activity {
	if !slices.Contains(play.Festivals(), id) {
		return nil
	}
	s := stage{t, play.SettingOf(id), id}
	m := mechanics[s.Mechanic](s)
	return &festival{stage: s, rules: play.NewFestival(m.game()), mechanic: m}
}

func (f *festival) playing() bool { return f.rules.Phase == play.Playing }

func (f *festival) Beat(v core.View) bool {
	f.rules.Beat()
	for _, d := range f.finished.follow(f.Toy, f.rules.Done()) {
		f.paid += d.Acorns
	}
	if f.playing() {
		f.mechanic.beat(v)
	} else {
		f.interlude().sound(f.Toy)
	}
	return f.rules.Phase != play.Over
}

func (f *festival) Act(action input.Action) {
	tilted, tilts := f.mechanic.(tilter)
	switch b, ok := buttonOf(action); {
	case tilts && f.playing() && (action == input.Up || action == input.Down):
		tilted.tilt(map[input.Action]int{input.Up: -1, input.Down: 1}[action])
	case ok && f.playing():
		f.mechanic.press(b)
	case ok:
		f.rules.Skip()
	}
}

func (f *festival) Point(x, y float64, how Pointing) {
	switch {
	case f.playing():
		f.mechanic.point(x, y, how)
	case how == Pressed:
		f.rules.Skip()
	}
}

// interlude is the opening or the finale.
func (f *festival) interlude() skit {
	if f.rules.Done() {
		return f.skit("finale", f.rules.SinceDone())
	}
	return f.skit("opening", f.rules.Age)
}

func (f *festival) Screen(v core.View) Screen {
	ground, game := fairground{id: f.id, land: f.land()}, f.rules.Game
	s := Screen{Backdrop: ground, Camera: f.Setting.Camera}
	if f.playing() {
		ground.dim = f.Dim
		s.Backdrop, s.Title = ground, f.say(v, "title")
		f.mechanic.draw(v, &s)
		s.Overlay = append(s.Overlay, onPlate(printMarks(int(4*game.Progress())))...)
		return s
	}
	s.Title, s.Hint = lang.Say("festival."+f.id+".name"), f.say(v, "opening")
	scene, marks := f.interlude().acted(v), []vector.Placed(nil)
	if f.rules.Done() {
		grade := strconv.Itoa(int(game.Grade()))
		s.Hint, scene.Subject, marks = f.say(v, "end_"+grade), f.skit("prize_"+grade, 0).drawing(), gradeMarks(game.Grade())
		if f.paid > 0 && f.rules.SinceDone() >= nameStands {
			s.Title = lang.Count("after_game.acorns", f.paid)
		}
		if m, makes := f.mechanic.(maker); makes {
			scene.Made = m.made()
		}
	}
	s.Overlay = slices.Concat(f.mechanic.scenery(v), []vector.Placed{{Picture: scene, X: Side / 2, Y: stageY}}, marks)
	return s
}

// gradeMarks are a star in the place of each paw print that a grade has earned.
func gradeMarks(grade play.Grade) []vector.Placed {
	marks := printMarks(0)
	for i, at := range marks[:grade] {
		marks[i] = mark("star", 0.6, at.X, at.Y)
	}
	return onPlate(marks)
}

// onPlate sets three marks off from whatever scenery is behind them.
func onPlate(marks []vector.Placed) []vector.Placed {
	return slices.Insert(marks, 0, mark("plate", 1, marks[1].X, (marks[0].Y+marks[1].Y)/2))
}
