package pet

import (
	"cmp"
	"encoding/json"
	"fmt"
	"math"
	"slices"
	"time"

	"foxling/pet/tune"
)

// A pastime is what one fox has had of one minigame.
type pastime struct {
	Game   string   `json:"game"`
	Played duration `json:"played"`
	Best   int      `json:"best"`
}

// pastimes is an array, so that a Snapshot stays a plain value. It fills from the front.
type pastimes [8]pastime

// of finds or adds a game's entry. It is nil when there is no room.
func (p *pastimes) of(game string) *pastime {
	for i := range p {
		if p[i].Game == game || p[i].Game == "" {
			p[i].Game = game
			return &p[i]
		}
	}
	return nil
}

// favourite is the game played longest, or "" unless that was long enough.
func (p pastimes) favourite(enough duration) string {
	most := slices.MaxFunc(p[:], func(a, b pastime) int { return cmp.Compare(a.Played, b.Played) })
	if most.Played < enough {
		return ""
	}
	return most.Game
}

func (p pastimes) scores() map[string]int {
	var scores map[string]int
	for _, one := range p {
		if one.Best > 0 {
			if scores == nil {
				scores = map[string]int{}
			}
			scores[one.Game] = one.Best
		}
	}
	return scores
}

func (p pastimes) validate() (err error) {
	for _, one := range p {
		err = cmp.Or(err,
			tune.Within("games.played", one.Played, 0, duration(longestWait)),
			tune.Within("games.best", one.Best, 0, math.MaxInt))
	}
	return err
}

// MarshalJSON writes a list of the games that were played.
func (p pastimes) MarshalJSON() ([]byte, error) {
	return json.Marshal(slices.DeleteFunc(p[:], func(one pastime) bool { return one.Game == "" }))
}

// UnmarshalJSON reads what MarshalJSON wrote.
func (p *pastimes) UnmarshalJSON(text []byte) error {
	var list []pastime
	if err := json.Unmarshal(text, &list); err != nil {
		return err
	}
	if len(list) > len(p) {
		return fmt.Errorf("games lists more than %d", len(p))
	}
	*p = pastimes{}
	copy(p[:], list)
	return nil
}

// enjoyGame follows real time in which a minigame was open.
func (f *Fox) enjoyGame(game string, passed time.Duration) {
	if game == "" || f.now.Paused || !lives(f.now.State) {
		return
	}
	f.raise(func(s *self) {
		if p := s.Games.of(game); p != nil {
			p.Played = min(p.Played+duration(min(passed, longestWait)), duration(longestWait))
		}
	})
}

// Scored tells of a result in a minigame. A living fox keeps its best for its page in the album.
func (f *Fox) Scored(game string, points int) {
	if game == "" || !lives(f.now.State) {
		return
	}
	if p := f.now.Games.of(game); p != nil {
		p.Best = max(p.Best, points)
	}
}
