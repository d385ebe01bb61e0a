package app

import (
	"foxling/app/desktop"
	"foxling/app/words"
	"foxling/assets/score"
	"foxling/pet"
)

var cues = map[pet.EventKind]score.Cue{
	pet.LightMoved:  "toy/move",
	pet.HatchBegan:  "toy/hatch",
	pet.GotHungry:   "toy/call",
	pet.LastWarning: "toy/call",
	pet.Fed:         "toy/meal",
	pet.Celebrated:  "toy/cheer",
	pet.Soiled:      "toy/poop",
	pet.Cleaned:     "toy/clean",
	pet.FellAsleep:  "toy/night",
	pet.Woke:        "toy/wake",
	pet.Grew:        "family/grow",
	pet.Died:        "toy/death",
	pet.Resumed:     "toy/press",
	pet.Refused:     "toy/refuse",
}

var weatherCues = map[pet.Weather]score.Cue{pet.Day: "toy/sun", pet.Rain: "toy/rain"}

var calls = map[pet.EventKind]desktop.Call{pet.GotHungry: desktop.Hungry, pet.Soiled: desktop.Pooped, pet.LastWarning: desktop.LastWarning}

// answer sounds, says and saves what the fox did. Of many events at once, as
// at high speed, only the last is heard.
func (t *toy) answer(events []pet.Event) {
	if len(events) == 0 {
		return
	}
	v := t.family.View()
	var cue score.Cue
	var call desktop.Call
	calling := false
	for _, e := range events {
		// A clean-up and growing up drown the events that come with them.
		if c, ok := cues[e.Kind]; ok && cue != cues[pet.Cleaned] && cue != cues[pet.Grew] {
			cue = c
		}
		// Only a need that is still open is worth a call, so none comes at night.
		if c, ok := calls[e.Kind]; ok && (v.State == pet.Hungry || v.State == pet.Pooped) {
			call, calling = c, true
		}
		switch e.Kind {
		case pet.WeatherChanged:
			cue = weatherCues[v.Weather]
		case pet.Refused:
			t.screen.refuse(e.Refusal.Words())
		case pet.Grew:
			t.screen.announce(words.Growth(v))
		}
	}
	if calling && v.Pace == pet.Companion && t.settings.Notifications {
		desktop.Notify(t.caller.app, call)
	}
	if cue != "" && (calling || t.inSight() && t.outing == nil) {
		t.speaker.Play(cue)
	}
	t.save()
}
