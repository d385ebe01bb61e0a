package save

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"maps"

	"foxling/app/textfile"
	"foxling/pet"
	"foxling/pet/games"
)

// errNewer means that the save is in a later format than this build knows.
var errNewer = errors.New("the save is from a newer Foxling and was left untouched; update Foxling to open it")

var errDamaged = errors.New("damaged")

// Game is everything that the save holds. In a loaded Game, neither map is nil.
type Game struct {
	pet.Saved
	// Records are by the id of a minigame. Those of games that this build lacks are kept.
	Records map[string]games.Record `json:"records"`
	// Runs are those that wait to be played on, by the game's own name for each. Neither they nor Prizes are changed in place.
	Runs map[string]games.Run `json:"runs,omitempty"`
	// Prizes are the keepsakes that the player is yet to be told of.
	Prizes []pet.Keepsake `json:"prizes,omitempty"`
}

// clone returns a Game with maps of its own, neither nil. What they and its lists hold is never changed in place.
func (g Game) clone() Game {
	foxes, records := map[pet.FoxID]pet.Snapshot{}, map[string]games.Record{}
	maps.Copy(foxes, g.Foxes)
	maps.Copy(records, g.Records)
	g.Foxes, g.Records = foxes, records
	return g
}

func (g Game) validate() error {
	if g.Foxes == nil {
		return errors.New("no list of foxes")
	}
	if err := g.Validate(); err != nil {
		return err
	}
	for id, record := range g.Records {
		if err := record.Validate(); err != nil {
			return fmt.Errorf("the record of %.24q: %w", id, err)
		}
	}
	return nil
}

// encode returns the text of a save, and refuses a game that would not load again.
func encode(g Game) ([]byte, error) {
	g.Format = cmp.Or(g.Format, pet.Format)
	text, err := marshal(g)
	if err != nil {
		return nil, err
	}
	if _, err := decode(text); err != nil {
		return nil, fmt.Errorf("the game would not load again: %w", err)
	}
	return text, nil
}

// decode reads the text of a save. Its error is errNewer or wraps errDamaged.
func decode(file []byte) (Game, error) {
	text, err := textfile.Decode(file)
	// The version is read alone, as the rest of a newer save may have any shape.
	var head struct {
		Version int64 `json:"version"`
	}
	switch err = cmp.Or(err, json.Unmarshal(text, &head)); {
	case err != nil:
		return Game{}, fmt.Errorf("%w: %w", errDamaged, err)
	case head.Version > pet.Format:
		return Game{}, errNewer
	case head.Version < 1:
		return Game{}, fmt.Errorf("%w: no format version", errDamaged)
	}
	var g Game
	if err = json.Unmarshal(text, &g); err == nil {
		err = g.validate()
	}
	if err != nil {
		return Game{}, fmt.Errorf("%w: %w", errDamaged, err)
	}
	return g, nil
}

func marshal[T any](value T) ([]byte, error) {
	var text bytes.Buffer
	enc := json.NewEncoder(&text)
	enc.SetIndent("", "  ")
	enc.SetEscapeHTML(false)
	err := enc.Encode(value)
	return text.Bytes(), err
}
