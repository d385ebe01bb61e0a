package save

import "path/filepath"

// SetAside writes a game that is played no more into the set-aside folder, and returns the file's name there.
// Unlike Save, it waits for the disk.
func (f *Folder) SetAside(g Game) (file string, err error) {
	f.diskMu.Lock()
	defer f.diskMu.Unlock()
	text, err := encode(g.clone())
	if err == nil {
		err = f.disk.claim()
	}
	if err != nil {
		return "", err
	}
	aside := f.disk.asideFor(saveName)
	if err := f.disk.write(aside, text); err != nil {
		return "", err
	}
	return filepath.Base(aside), nil
}

// SetAsideForClock is SetAside with a notice, for a game that a change of the wall clock has replaced.
func (f *Folder) SetAsideForClock(g Game) {
	file, _ := f.SetAside(g) // the notice then offers none, and the next save reports the trouble
	f.diskMu.Lock()
	defer f.diskMu.Unlock()
	f.addNotice(Notice{About: aboutClock, File: file})
}

// ReadAside returns the game in a notice's File.
func (f *Folder) ReadAside(n Notice) (Game, error) {
	g, _, err := f.disk.read(filepath.Join(asideName, filepath.Base(n.File)))
	return g.clone(), err
}
