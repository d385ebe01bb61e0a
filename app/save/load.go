package save

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"strconv"
	"strings"
	"time"

	"foxling/app/textfile"
)

// Peek returns the saved game, or the newest good copy of it, or an empty Game if
// there never was a save. It takes no lock and changes nothing. It fails with
// errNewer, or names the damage when there is no good copy to stand in.
func Peek(dir string) (Game, error) {
	d := disk{dir: dir, now: time.Now}
	found, err := d.find()
	if n, troubled := found.notice(); err == nil && troubled && found.text == nil {
		err = fmt.Errorf("cannot read %s, and there is no good copy: %s", d.path(saveName), n.cause())
	}
	return found.game.clone(), err
}

// finding is the best game that a folder offers.
type finding struct {
	game  Game
	text  []byte // of the file that game came from; nil if no file was good
	fault error  // what is wrong with the save itself; nil if game came from it
	bad   []byte // the text of the save, if it was read and has a fault
	tried bool   // whether there were copies to try
}

func (d *disk) read(name string) (Game, []byte, error) {
	text, err := readFile(d.path(name))
	if err != nil {
		return Game{}, nil, err
	}
	game, err := decode(text)
	if err != nil {
		return Game{}, text, err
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
	found.bad, found.text = found.text, nil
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

// repair sets a bad save aside and puts the copy that was found in its place.
// Whatever fails here is done by the next store that works.
func (d *disk) repair(found finding) {
	if found.fault == nil {
		d.known = found.text
		return
	}
	if d.lock == nil {
		return
	}
	if !missing(found.fault) {
		if err := d.setAside(saveName); err != nil {
			return
		}
	}
	if found.text != nil && d.write(saveName, found.text) == nil {
		d.known = found.text
	}
}

// notice says what is wrong with the save, if anything is.
func (f finding) notice() (n Notice, troubled bool) {
	if f.fault == nil || missing(f.fault) && !f.tried {
		return n, false
	}
	n = Notice{About: "damaged", Fault: "value", Detail: strings.TrimPrefix(f.fault.Error(), errDamaged.Error()+": "), Recovered: f.text != nil}
	syntax, broken := errors.AsType[*json.SyntaxError](f.fault)
	switch text, notText := textfile.Decode(f.bad); {
	case missing(f.fault):
		n.About, n.Fault = "missing", "missing"
	case !errors.Is(f.fault, errDamaged):
		n.About = "unreadable"
	case !broken && notText == nil:
	case len(bytes.Trim(text, "\x00 \t\r\n")) == 0:
		n.Fault = "empty"
	case notText != nil:
		n.Fault, n.Detail = encodingFault(notText)
	case syntax.Offset >= int64(len(text)):
		n.Fault = "cut"
	default:
		n.Fault, n.Detail = "line", strconv.Itoa(1+bytes.Count(text[:syntax.Offset], []byte("\n")))
	}
	return n, true
}
