package pettest

import (
	"slices"

	"foxling/pet/meadow"
)

// SayingsOf lists the keys of all that a visitor may say, but for its hello.
func SayingsOf(v meadow.Visitor) []string {
	keys := []string{"chat1", "chat2", "chat3", "chat4", "fox", "weather.wet", "weather.dry", "story.before", "story.during", "story.after"}
	for _, season := range []meadow.Season{"spring", "summer", "autumn", "winter"} {
		if v.Seasons == nil || slices.Contains(v.Seasons, season) {
			keys = append(keys, "season."+string(season))
		}
	}
	return keys
}
