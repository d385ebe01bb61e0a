package games

import (
	"hash/fnv"
	"time"
)

// Day is a date as the player's calendar has it, such as "2030-05-03".
type Day string

// DayOf is the date of a moment, in that moment's own zone.
func DayOf(t time.Time) Day { return Day(t.Format(time.DateOnly)) }

// Date is the day's midnight, as UTC.
func (d Day) Date() time.Time {
	date, _ := time.Parse(time.DateOnly, string(d)) // the zero time for the zero Day
	return date
}

// Challenge is the day's seed for a game, and which of its twists is in force. Both are the
// same for everyone. Twists take turns, so that none comes twice running.
func (d Day) Challenge(game string, twists int) (seed uint64, twist int) {
	hash := fnv.New64a()
	_, _ = hash.Write([]byte(game + "/" + string(d))) // a hash never fails
	days := int(d.Date().Unix() / (24 * 60 * 60))
	return hash.Sum64(), (days%twists + twists) % twists
}

// Level is the name under which a Record keeps the day's result.
func (d Day) Level() string { return "daily/" + string(d) }

// Result is the record of a run of the day's challenge. It counts towards nothing else.
func (d Day) Result(score, stars int) Record {
	return Record{Levels: map[string]Level{d.Level(): {Best: score, Stars: stars}}}
}
