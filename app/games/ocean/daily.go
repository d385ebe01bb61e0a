package ocean

import (
	"foxling/assets/lang"
	"foxling/pet/games"
	"foxling/pet/games/ocean"
)

const gameID = "ocean"

// challenge returns today's seed and twist.
func (s *screen) challenge() (seed uint64, twist string) {
	twists := ocean.Twists()
	seed, n := s.Today.Challenge(gameID, len(twists))
	return seed, twists[n]
}

func (s *screen) startDaily() {
	seed, twist := s.challenge()
	s.day = s.Today
	s.game.StartTwist(twist, seed)
	s.begin()
}

func (s *screen) isDaily() bool { return s.game.Twist() != "" }

func (s *screen) Result() games.Record {
	if score := s.game.Score(); s.isDaily() {
		return s.day.Result(score.Points, score.Stars)
	}
	return s.game.Result()
}

// level is the name under which this run is recorded.
func (s *screen) level() string {
	if s.isDaily() {
		return s.day.Level()
	}
	return s.game.Dream().String()
}

func aboutTwist(twist string) string { return lang.Say("twist.ocean." + twist + ".about") }
