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
	return r.rewrite(func(g *save.Game) {
		g.Meadow.Features, g.Meadow.ForDen = append(g.Meadow.Features, meadow.Den), ids
		g.Meadow.Room.Placed = []meadow.Placement{{ID: "nest_bed", X: 440, Y: 280}}
	})
}

// OwnThings rewrites the save, so that the meadow owns just these things, and none is out. The core is a new one afterwards.
func (r *Rig) OwnThings(ids ...string) *Rig {
	return r.rewrite(func(g *save.Game) { g.Meadow.Owned, g.Meadow.Out = ids, [meadow.Spots]string{} })
}

// Ask rewrites the save, so that the one open request is a visitor's for a chapter, the pantry is as given, and the fox has no wish.
// The core is a new one afterwards.
func (r *Rig) Ask(visitor string, chapter int, pantry meadow.Pantry) *Rig {
	return r.rewrite(func(g *save.Game) {
		g.Meadow.Requests, g.Meadow.Pantry, g.Meadow.Wishes = []string{visitor}, pantry, nil
		g.Meadow.Friends[visitor] = meadow.Friend{Visits: 1, Step: chapter - 1, Told: chapter - 1}
	})
}

func (r *Rig) rewrite(change func(*save.Game)) *Rig {
	r.Close()
	closed, path := r.folder.Close(), filepath.Join(r.Dir, "save.json")
	text, err := os.ReadFile(filepath.Clean(path))
	var g save.Game
	if err = cmp.Or(closed, err, json.Unmarshal(text, &g)); err != nil {
		r.t.Fatal(err)
	}
	change(&g)
	text, err = json.Marshal(g)
	if err = cmp.Or(err, os.WriteFile(path, text, 0o600)); err != nil {
		r.t.Fatal(err)
	}
	r.open()
	r.Send(core.SetSight(core.InSight))
	return r
}
