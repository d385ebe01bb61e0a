package save

import (
	"errors"
	"fmt"
	"time"
)

// Peek returns the saved game, or the newest good copy of it, or an empty Game.
// It takes no lock and changes nothing. It fails with errNewer, or when there
// is a save that it cannot read and no copy to stand in.
func Peek(dir string) (Game, error) {
	d := disk{dir: dir, now: time.Now}
	found, err := d.find()
	if err == nil && found.text == nil && found.unreadable() {
		err = fmt.Errorf("cannot read the save: %w", found.fault)
	}
	return found.game.clone(), err
}

// finding is the best game that a folder offers.
type finding struct {
	game  Game
	text  []byte // of the file that game came from; nil if no file was good
	fault error  // what is wrong with the save itself; nil if game came from it
	tried bool   // whether there were copies to try
}

func (f finding) unreadable() bool {
	return f.fault != nil && !missing(f.fault) && !errors.Is(f.fault, errDamaged)
}

func (d *disk) read(name string) (Game, []byte, error) {
	text, err := readFile(d.path(name))
	if err != nil {
		return Game{}, nil, err
	}
	game, err := decode(text)
	if err != nil {
		return Game{}, nil, err
	}
	return game, text, nil
}

// find reads the save, then its copies from the newest, until one is good. It fails only with errNewer.
func (d *disk) find() (finding, error) {
	var found finding
	found.game, found.text, found.fault = d.read(saveName)
	if found.fault == nil {
		return found, nil
	}
	if errors.Is(found.fault, errNewer) {
		return finding{}, errNewer
	}
	for _, name := range append([]string{previousName}, d.dailyCopies()...) {
		game, text, err := d.read(name)
		if errors.Is(err, errNewer) {
			return finding{}, errNewer
		}
		found.tried = found.tried || !missing(err)
		if err == nil {
			found.game, found.text = game, text
			break
		}
	}
	return found, nil
}

// repair sets a bad save aside, puts the copy that was found in its place, and returns what to tell the player.
// Whatever fails here is done by the next store that works.
func (d *disk) repair(found finding) string {
	if found.fault == nil {
		d.known = found.text
		return ""
	}
	if missing(found.fault) && !found.tried {
		return ""
	}
	var aside string
	if d.lock != nil {
		var err error
		if !missing(found.fault) {
			aside, err = d.setAside(saveName)
		}
		if err == nil && found.text != nil && d.write(saveName, found.text) == nil {
			d.known = found.text
		}
	}
	return found.notice(aside != "")
}

func (f finding) notice(setAside bool) string {
	notice := "Your save was damaged"
	switch {
	case missing(f.fault):
		notice = "Your save was missing"
	case f.unreadable():
		notice = "Your save could not be read"
	}
	if f.text != nil {
		notice += ", so your fox is back from the newest good copy."
	} else {
		notice += " and there is no good copy, so here is a new egg."
	}
	if setAside {
		notice += " The old file is kept in the " + asideName + " folder."
	}
	return notice
}
