package pet

// Profile is what the player may know of a fox, beyond its View.
type Profile struct {
	// Each of these is "" until the player has found it out.
	Temperament Temperament
	Spot        Spot
	Weather     Weather
	Tastes      Tastes

	Next       Stage // "" for an elder
	NightsToGo int   // until Next

	Prompt, Slow, Mistakes int // how its needs have ended

	// Heading is the coat that it would get if it were grown now, or "" once it has one.
	Heading Coat
	Raised  Upbringing // which, with Game, decides that
	Game    string     // the id of its favourite, or ""

	ToNextLevel float64 // 0 to 1 through this level of the bond; 1 at the top
	Lessons     [len(tricks)]Lesson
}

// Profile tells what is known of the fox.
func (f *Fox) Profile() Profile {
	c, n, b := f.now.Care, f.now.Nature, f.now.Bond
	p := Profile{Prompt: c.Prompt, Slow: c.Slow, Mistakes: c.Mistakes, ToNextLevel: 1, Lessons: b.lessons(), Tastes: f.now.Tastes.found()}
	if n.Watched >= duration(f.household.tuning.TemperamentAfter) {
		p.Temperament = n.Temperament
	}
	if n.Basked >= duration(f.household.tuning.LikingAfter) {
		p.Weather = n.Weather
	}
	if n.SpotFound {
		p.Spot = n.Spot
	}
	for _, nights := range []int{f.life.ElderAfter, f.life.GrownAfter, f.life.YoungAfter} {
		if f.stage().before(f.life.stage(nights)) {
			p.Next, p.NightsToGo = f.life.stage(nights), nights-f.now.Nights
		}
	}
	if f.now.Coat == "" {
		p.Heading, p.Raised, p.Game = f.life.coatAhead(&f.now.self), f.life.upbringing(&f.now.self), f.life.favouriteGame(&f.now.self)
	}
	t := f.household.tuning.Companion.Bond
	if from, to := t.pointsFor(b.level()), t.pointsFor(b.level()+1); b.level() < TopBondLevel && to > from {
		p.ToNextLevel = min(max(float64(b.Points-from)/float64(to-from), 0), 1)
	}
	return p
}
