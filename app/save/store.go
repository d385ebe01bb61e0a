package save

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"time"
)

const (
	daysKept    = 7
	dailyLayout = time.DateOnly + ".json"
)

// store makes g the save, and keeps the older copies.
func (d *disk) store(g Game) error {
	text, err := encode(g)
	if err != nil {
		return err
	}
	if err := d.claim(); err != nil {
		return err
	}
	old, err := d.makeWay()
	if err != nil {
		return err
	}
	if !bytes.Equal(old, text) {
		if err := d.replace(old, text); err != nil {
			return err
		}
	}
	// The day's copy is of the save that the day began with, so it never outranks the previous copy.
	if old == nil {
		old = text
	}
	_ = d.keepDaily(old) // the game is safe by now, and the next save tries again
	return nil
}

// makeWay reads the save back and returns its text, if it is the one that this launch knows.
// Anything else is set aside, as it may be the only trace of a fox; but a newer format is not touched.
func (d *disk) makeWay() ([]byte, error) {
	text, err := readFile(d.path(saveName))
	switch {
	case missing(err):
		return nil, nil
	case err == nil && d.known != nil && bytes.Equal(text, d.known):
		return text, nil
	}
	_, fault := decode(text)
	if errors.Is(fault, errNewer) {
		return nil, fault
	}
	aside := d.asideFor(saveName)
	if err := moveOut(d.path(saveName), d.path(aside)); err != nil {
		return nil, err
	}
	if fault == nil || d.known != nil { // any other was told of at the launch
		d.onOutsideChange(Notice{About: aboutArrival, File: filepath.Base(aside)})
	}
	return nil, nil
}

// replace writes text as the save. Only then does old, if there is one, become the previous copy.
func (d *disk) replace(old, text []byte) error {
	outgoing := d.path(outgoingName)
	defer os.Remove(outgoing)
	// A link keeps the old file without writing it again, where the file system has links.
	file, _ := target(d.path(saveName)) // the write fails too if this does
	kept := old != nil && (os.Link(file, outgoing) == nil || create(outgoing, old) == nil)
	if err := d.write(saveName, text); err != nil {
		return err
	}
	d.known = text
	if kept && d.vacate(previousName) == nil {
		_ = move(outgoing, d.path(previousName)) // on failure the copy before it stays
	}
	return nil
}

// vacate sets a copy aside unless it is good, so that only good copies are ever overwritten or deleted.
func (d *disk) vacate(name string) error {
	if _, _, err := d.read(name); err == nil || missing(err) {
		return nil
	}
	return d.setAside(name)
}

// keepDaily makes text today's copy unless there is one, and drops the oldest days once that reads back as valid.
func (d *disk) keepDaily(text []byte) error {
	today := d.today()
	if d.copiedDay == today {
		return nil
	}
	if err := d.vacate(today); err != nil {
		return err
	}
	if _, err := os.Lstat(d.path(today)); missing(err) {
		if err := d.write(today, text); err != nil {
			return err
		}
	}
	if _, _, err := d.read(today); err != nil {
		return err
	}
	d.copiedDay = today
	good := 0
	for _, name := range d.dailyCopies() {
		if _, _, err := d.read(name); err != nil {
			_ = d.setAside(name)
		} else if good++; good > daysKept {
			_ = os.Remove(d.path(name))
		}
	}
	return nil
}

func (d *disk) today() string { return copiesName + "/" + d.now().Format(dailyLayout) }

// dailyCopies lists the daily copies from the newest. Those dated after today
// come last: they were made under a clock that has since been set back.
func (d *disk) dailyCopies() []string {
	entries, _ := os.ReadDir(d.path(copiesName))
	today := d.today()
	var past, future []string
	for _, entry := range slices.Backward(entries) {
		if _, err := time.Parse(dailyLayout, entry.Name()); err != nil {
			continue
		}
		if name := copiesName + "/" + entry.Name(); name <= today {
			past = append(past, name)
		} else {
			future = append(future, name)
		}
	}
	return append(past, future...)
}
