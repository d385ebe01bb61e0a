package coretest

import (
	"cmp"
	"encoding/json"
	"os"
	"path/filepath"

	"foxling/app/core"
	"foxling/app/save"
	"foxling/pet/meadow"
)

// OwnDen rewrites the save, so that the companion's den is open with only its bed in it, and
// these furnishings, walls and floors are owned. The core is a new one afterwards.
func (r *Rig) OwnDen(ids ...string) *Rig {
	r.Close()
	closed, path := r.folder.Close(), filepath.Join(r.Dir, "save.json")
	text, err := os.ReadFile(filepath.Clean(path))
	var g save.Game
	if err = cmp.Or(closed, err, json.Unmarshal(text, &g)); err != nil {
		r.t.Fatal(err)
	}
	g.Meadow.Features, g.Meadow.ForDen = append(g.Meadow.Features, meadow.Den), ids
	g.Meadow.Room.Placed = []meadow.Placement{{ID: "nest_bed", X: 440, Y: 280}}
	text, err = json.Marshal(g)
	if err = cmp.Or(err, os.WriteFile(path, text, 0o600)); err != nil {
		r.t.Fatal(err)
	}
	r.open()
	r.Send(core.SetSight(core.InSight))
	return r
}
