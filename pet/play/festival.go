package play

import (
	"embed"
	"strings"

	"github.com/BurntSushi/toml"
)

// The phases of a festival, before Closing.
const (
	Opening Phase = "opening"
	Playing Phase = "playing"
	Finale  Phase = "finale" // no press cuts it short, as the player may still be pressing
)

// Grade is how well a festival's game went. None is a loss.
type Grade int

// The grades.
const (
	Fair Grade = iota + 1
	Good
	Splendid
)

// Game is the rules of a festival's mechanic. It must reach its end within two minutes, whatever the player does or fails to do.
type Game interface {
	// Beat passes one.
	Beat()
	// Progress runs from 0 to 1, which ends the game.
	Progress() float64
	// Grade is that which has been earned so far.
	Grade() Grade
}

//go:embed festivals
var festivalFiles embed.FS

// Setting is what every file in festivals has. The numbers of its mechanic are in a table of that name.
type Setting struct {
	Mechanic      string
	Season, Light string
	Moon          int     // in eighths: 0 is new and 4 full
	Camera        float64 // how far the meadow has slid to the left, from 0 to 744
	Dim           float64 // how far the festival's decorations fade during play, from 0 to 1
}

// Festivals lists those that have a game.
func Festivals() (ids []string) {
	files, _ := festivalFiles.ReadDir("festivals")
	for _, file := range files {
		ids = append(ids, strings.TrimSuffix(file.Name(), ".toml"))
	}
	return ids
}

// SettingOf is that of one of the Festivals.
func SettingOf(id string) (s Setting) {
	readFestival(id, &s)
	return s
}

// readFestival fills in what a struct has fields for. The files are embedded and tested, so a bad one panics.
func readFestival[T any](id string, into *T) {
	if _, err := toml.DecodeFS(festivalFiles, "festivals/"+id+".toml", into); err != nil {
		panic("play: " + err.Error())
	}
}

// Festival is a game between an opening and a finale.
type Festival struct {
	Clock
	Game Game
}

// NewFestival begins with the opening.
func NewFestival(game Game) *Festival { return &Festival{Clock{Phase: Opening}, game} }

// Done reports whether the game is over. All that follows is only watched.
func (f *Festival) Done() bool { return f.Phase == Finale || f.Played() }

// SinceDone is the beats since the finale began.
func (f *Festival) SinceDone() int {
	return f.Age + map[Phase]int{Closing: Finale.Length(), Over: Finale.Length() + Closing.Length()}[f.Phase]
}

// Skip answers a press outside the game, and cuts the opening or the closing short.
func (f *Festival) Skip() {
	if f.close(); f.Phase == Opening && f.Age >= tuning().LeastClosing {
		f.enter(Playing)
	}
}

// Beat passes one.
func (f *Festival) Beat() {
	ended := f.tick()
	if f.Phase == Playing {
		f.Game.Beat()
		ended = f.Game.Progress() >= 1
	}
	if ended {
		f.enter(map[Phase]Phase{Opening: Playing, Playing: Finale, Finale: Closing, Closing: Over}[f.Phase])
	}
}
