package play

import (
	"slices"
	"strings"

	"foxling/pet"
)

// Verse is a part of a Chorus. It begins with a bar that counts the player in.
type Verse struct {
	Singers, Voice string
	Chords, Tune   string
	Surprise       bool // one comes before it
	AnyButton      bool `toml:"any_button"`
}

// Note is one for the player to sound.
type Note struct {
	At     int // the beat on which it is due
	Verse  int
	Button pet.Button
	Pitch  string
	Sung   bool
}

// CountIn stands for a chord in the bar before a verse.
const CountIn = "count"

type chorusNumbers struct {
	Step, Bar      int
	Early, Late    int
	Guests         int
	Splendid, Good int
	Buttons        [3]string
	Verses         []Verse
}

// Chorus is a tune whose notes the player sounds as they fall due. It goes on whatever is missed.
type Chorus struct {
	Now    int // beats
	Notes  []Note
	Verses []Verse
	Guests []int // the beat on which each came to listen

	numbers      chorusNumbers
	chords       map[int]string // by the beat on which each is struck
	starts       []int          // of the verses, with their surprises
	length       int
	sung, strays int
}

// NewChorus begins a festival's.
func NewChorus(id string) *Chorus {
	var file struct{ Chorus chorusNumbers }
	readFestival(id, &file)
	c := &Chorus{Verses: file.Chorus.Verses, numbers: file.Chorus, chords: map[int]string{}, length: 1}
	for i := range c.Verses {
		c.addVerse(i)
	}
	return c
}

func (c *Chorus) addVerse(i int) {
	verse := c.Verses[i]
	if c.starts = append(c.starts, c.length); verse.Surprise {
		c.length += Surprising.Length()
	}
	for step, pitch := range strings.Fields(strings.ReplaceAll(verse.Tune, "|", "")) {
		if b := slices.IndexFunc(c.numbers.Buttons[:], func(pitches string) bool { return slices.Contains(strings.Fields(pitches), pitch) }); b >= 0 {
			c.Notes = append(c.Notes, Note{At: c.length + c.Bar() + step*c.numbers.Step, Verse: i, Button: pet.Button(b), Pitch: pitch})
		}
	}
	for chord := range strings.FieldsSeq(CountIn + " " + verse.Chords) {
		c.chords[c.length] = chord
		c.length += c.Bar()
	}
}

// Bar is the length of one in beats, and how long before it is due a note comes into sight.
func (c *Chorus) Bar() int { return c.numbers.Step * c.numbers.Bar }

// Chord is the one that is struck on this beat, or "".
func (c *Chorus) Chord() string { return c.chords[c.Now] }

// Verse is the one that has been reached, the beats since, and whether its surprise is going on.
func (c *Chorus) Verse() (verse, age int, surprising bool) {
	verse, _ = slices.BinarySearch(c.starts[1:], c.Now+1)
	age = c.Now - c.starts[verse]
	return verse, age, c.Verses[verse].Surprise && age < Surprising.Length()
}

// Press sounds the first of a button's notes that is due, if one is, so that a player who lags loses none.
func (c *Chorus) Press(b pet.Button) (note Note, sung bool) {
	i := slices.IndexFunc(c.Notes, func(n Note) bool {
		due := c.Now >= n.At-c.numbers.Early && c.Now <= n.At+c.numbers.Late
		return due && !n.Sung && (n.Button == b || c.Verses[n.Verse].AnyButton)
	})
	if i < 0 {
		if verse, _, surprising := c.Verse(); !surprising && !c.Verses[verse].AnyButton {
			c.strays++
		}
		return Note{}, false
	}
	c.Notes[i].Sung = true
	if c.sung++; c.sung*c.numbers.Guests/len(c.Notes) > len(c.Guests) {
		c.Guests = append(c.Guests, c.Now)
	}
	return c.Notes[i], true
}

// Beat implements Game.
func (c *Chorus) Beat() { c.Now++ }

// Progress implements Game.
func (c *Chorus) Progress() float64 { return min(float64(c.Now)/float64(c.length), 1) }

// Grade implements Game. Three presses at nothing count as a missed note, so that drumming on every button is not splendid.
func (c *Chorus) Grade() Grade {
	return gradeBy(100*(len(c.Notes)-c.sung+c.strays/3)/len(c.Notes), c.numbers.Splendid, c.numbers.Good)
}
