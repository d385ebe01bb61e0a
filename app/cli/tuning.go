package cli

import (
	"foxling/app/tuning"
	"foxling/pet"
)

const foxTable = "fox"

func (p Program) tables() []tuning.Table {
	return append([]tuning.Table{tuning.TableOf(foxTable, pet.DefaultTuning)}, p.Games...)
}

func (p Program) gameIDs() []string {
	var ids []string
	for _, game := range p.Games {
		ids = append(ids, game.Name())
	}
	return ids
}

// readTuning checks every table of the call's tuning file, if it names one, and tunes the fox.
func (c *call) readTuning(tables []tuning.Table) (err error) {
	if c.tuningPath == "" {
		return nil
	}
	if c.Tuned, err = tuning.Read(c.tuningPath); err != nil {
		return err
	}
	if err := c.Tuned.Check(tables); err != nil {
		return err
	}
	c.Tuning, err = tuning.Merge(c.Tuned, foxTable, c.Tuning)
	return err
}
