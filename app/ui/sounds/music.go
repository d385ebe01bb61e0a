package sounds

import (
	"time"

	"foxling/app/core"
	"foxling/app/sound"
	"foxling/assets/score"
	"foxling/pet"
)

// musicFor is how long the season's music plays. A toy that is open all day must not play all day.
const musicFor = 40 * time.Second

// SeasonMusic plays for a while when the companion's meadow comes into sight, and when the season turns.
type SeasonMusic struct {
	cue     score.Cue // of the meadow that is in sight, or ""
	until   time.Time
	playing bool
}

// Update is called at each beat. It leaves the music to a minigame that is open.
func (t *SeasonMusic) Update(v core.View, inToy bool, speaker *sound.Speaker, now time.Time) {
	if v.Playing != "" {
		t.playing, t.until = false, now
		return
	}
	var cue score.Cue
	if v.HasMeadow && inToy && v.Sight != core.OutOfSight && v.Fox.State != pet.Asleep && !v.Fox.Hushed {
		cue = score.Cue("year/" + v.Meadow.Season)
	}
	if cue != t.cue {
		t.cue, t.until, t.playing = cue, now.Add(musicFor), cue != ""
		speaker.Loop(cue)
	} else if t.playing && now.After(t.until) {
		t.playing = false
		speaker.Loop("")
	}
}
