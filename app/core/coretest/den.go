package coretest

import (
	"encoding/json"
	"os"
	"path/filepath"

	"foxling/app/core"
	"foxling/pet/meadow"
)

// OwnDen rewrites the save, so that the companion's den is open and these furnishings, walls and floors are owned.
// The bed that is owned from the start is put in. The core is a new one afterwards.
func (r *Rig) OwnDen(ids ...string) *Rig {
	r.Restart(0)
	var save, year map[string]json.RawMessage
	text, err := os.ReadFile(filepath.Join(r.Dir, "save.json"))
	if err != nil || json.Unmarshal(text, &save) != nil || json.Unmarshal(save["year"], &year) != nil {
		r.t.Fatal("the save has no meadow: ", err)
	}
	year["features"], _ = json.Marshal([]meadow.Feature{meadow.Den})
	year["for_den"], _ = json.Marshal(ids)
	save["year"], _ = json.Marshal(year)
	text, _ = json.Marshal(save)
	r.Replace("save.json", text)
	r.Restart(0)
	r.Send(core.SetSight(core.InSight))
	r.Send(core.Furnish{ID: "nest_bed", X: 440, Y: 280})
	return r
}
