package meadow

import (
	"cmp"
	"time"

	"foxling/pet/tune"
)

// Tuning is the [fox.companion.year] table. pet/tuning.toml explains each key.
type Tuning struct {
	Dawn     time.Duration `toml:"dawn" range:"0s,24h"`
	Daylight time.Duration `toml:"daylight" range:"0s,24h"`
	Dusk     time.Duration `toml:"dusk" range:"0s,24h"`
	Dark     time.Duration `toml:"dark" range:"0s,24h"`

	FestivalDays int `toml:"festival_days" range:"1,7"`

	FirstVisitor     time.Duration `toml:"first_visitor" range:"10ms,8760h"`
	ShortestStay     time.Duration `toml:"shortest_stay" range:"20m,24h"`
	LongestStay      time.Duration `toml:"longest_stay" range:"20m,24h"`
	ElderVisits      float64       `toml:"elder_visits" range:"0,24"`
	Plays            float64       `toml:"plays" range:"0,24"`
	WatchedPlayEvery time.Duration `toml:"watched_play_every" range:"1s,20m"`
	MostTraces       int           `toml:"most_traces" range:"1,8"`

	WelcomeAfter time.Duration `toml:"welcome_after" range:"1m,24h"`
	CallWithin   time.Duration `toml:"call_within" range:"1s,1h"`

	FirstRequest      int     `toml:"first_request" range:"1,1000"`
	RequestGap        int     `toml:"request_gap" range:"1,1000"`
	RequestsSlower    int     `toml:"requests_slower" range:"1,1000"`
	LongestRequestGap int     `toml:"longest_request_gap" range:"1,1000"`
	MeetingGap        int     `toml:"meeting_gap" range:"1,1000"`
	ChapterWarmth     int     `toml:"chapter_warmth" range:"0,1000"`
	Reserve           float64 `toml:"reserve" range:"0,100"`
	Eagerness         float64 `toml:"eagerness" range:"0,1"`

	Purse            int `toml:"purse" range:"0,1000000"`
	ForCare          int `toml:"for_care" range:"0,1000000"`
	ForCareInADay    int `toml:"for_care_in_a_day" range:"0,1000000"`
	ForGuest         int `toml:"for_guest" range:"0,1000000"`
	ForGuestInADay   int `toml:"for_guest_in_a_day" range:"0,1000000"`
	ForGame          int `toml:"for_game" range:"0,1000000"`
	ForPresent       int `toml:"for_present" range:"0,1000000"`
	ForPresentInADay int `toml:"for_present_in_a_day" range:"0,1000000"`
	ForChapter       int `toml:"for_chapter" range:"0,1000000"`
	ForFestival      int `toml:"for_festival" range:"0,1000000"`
	LeastFind        int `toml:"least_find" range:"1,1000000"`
	MostFind         int `toml:"most_find" range:"1,1000000"`

	Wanders      float64       `toml:"wanders" range:"0,1"`
	WandersAfter time.Duration `toml:"wanders_after" range:"1m,12h"`
	ShortTrip    int           `toml:"short_trip" range:"1,8"`
	PackedCard   float64       `toml:"packed_card" range:"0,1"`
	OtherCard    float64       `toml:"other_card" range:"0,1"`
	GiftChance   float64       `toml:"gift_chance" range:"0,1"`
	GiftPatience float64       `toml:"gift_patience" range:"0,100"`
	MudChance    float64       `toml:"mud_chance" range:"0,1"`

	FeatureGap   time.Duration `toml:"feature_gap" range:"0s,24h"`
	LeastWishes  int           `toml:"least_wishes" range:"1,3"`
	WishRest     int           `toml:"wish_rest" range:"0,1000"`
	Fondness     float64       `toml:"fondness" range:"1,100"`
	GameWishes   float64       `toml:"game_wishes" range:"0,1"`
	ForWish      int           `toml:"for_wish" range:"0,1000000"`
	ThanksAfter  int           `toml:"thanks_after" range:"1,1000000"`
	ThanksSlower int           `toml:"thanks_slower" range:"0,1000000"`

	Yield         int     `toml:"yield" range:"1,99"`
	WateredYield  int     `toml:"watered_yield" range:"1,99"`
	MoreBedsAfter int     `toml:"more_beds_after" range:"1,1000000"`
	RecipeChance  float64 `toml:"recipe_chance" range:"0,1"`

	Leads         int `toml:"leads" range:"1,1000"`
	Wares         int `toml:"wares" range:"1,4"`
	OrdinaryLines int `toml:"ordinary_lines" range:"10,2000"`
}

// Validate names the first key of the table that is at odds with another.
func (t Tuning) Validate(table string) error {
	return cmp.Or(
		tune.Within(table+".daylight", t.Daylight, t.Dawn, fullDay),
		tune.Within(table+".dusk", t.Dusk, t.Daylight, fullDay),
		tune.Within(table+".dark", t.Dark, t.Dusk, fullDay),
		tune.Within(table+".longest_stay", t.LongestStay, t.ShortestStay, fullDay),
		tune.Within(table+".most_find", t.MostFind, t.LeastFind, 1_000_000),
	)
}
