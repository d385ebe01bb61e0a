package roam

import (
	"image"
	"slices"
	"time"

	"foxling/pet"
	"foxling/pet/habit"
)

// Situation is all that a fox on the desktop knows besides the Desk.
type Situation struct {
	Calls
	Company
	Stay    bool // it keeps to its spot
	Still   bool // and does nothing but its duties, for reduced motion
	Lively  bool
	Engaged bool // the pointer has lately touched it, or its menu is open

	Things []Item
	Guest  Item  // with no Body while none is out
	Ball   *Body // likewise

	Reach      Reach
	BallReach  float64 // how far ahead of it the ball must lie to be picked up
	SceneScale float64 // its units to one of a scene's
}

// Item is a thing or a guest on the desktop.
type Item struct {
	ID string
	*Body
}

func (s Situation) has(item Item) bool { return item == s.Guest || slices.Contains(s.Things, item) }

// plan makes an errand when its turn has come, if that can still be done.
type plan func(Situation) (Errand, bool)

// Rover is a fox on the desktop: where it is, and what it does there next.
type Rover struct {
	*Body
	duties
	part
	player player

	// As of the last Heed.
	lively, staying, inTheWay, engaged, squeezed bool

	plans                     []plan  // what it has set its mind on, in order
	pending                   Errand  // the latest, for Commit
	boundFor                  float64 // the x at which that ends on foot
	rest, rested, sinceErrand float64 // seconds: of rest that it wants and has had, and since its last errand began
	budget                    float64 // seconds that it may yet spend on the move
	arrived                   bool    // it has found its place for this mode
	hemmedIn                  bool    // it has found no place of its own since its last errand
	aired                     bool    // it has done something else since its last nap or pastime

	home            image.Point // where the player last put it
	carried, placed bool        // the latter once the player has
	tuckedIn        bool        // the player has put it down since its mode began
	hasStrolled     bool
	lastChoice      string
	lingersOn       surface
	lingered        int // errands there

	visit  visit
	habits *habit.Chooser
	decks  map[string]*deck // by the name of a list of the repertoire
}

// NewRover returns a fox that does the same for the same seed.
func NewRover(seed uint64, b *Body) *Rover {
	return &Rover{
		Body: b, duties: newDuties(seed), habits: habit.NewChooser(seed), decks: map[string]*deck{}, home: b.Feet(),
		budget: tuning().LongestErrand,
	}
}

// Arrive stands it on the floor below a point, or exactly on a spot that the player chose for it before.
func (r *Rover) Arrive(at image.Point, chosen bool) {
	if r.StandBelow(at); chosen {
		r.StandAt(at)
	}
	r.home, r.placed = r.Feet(), chosen
}

func (r *Rover) manner() manner {
	if r.lively {
		return tuning().Lively
	}
	return tuning().Calm
}

// Heed is told of all time that passes, also while the fox is busy or hidden. It answers whether its errand must end.
func (r *Rover) Heed(passed time.Duration, s Situation) Urgency {
	r.lively, r.engaged, r.sinceErrand = s.Lively, s.Engaged, r.sinceErrand+passed.Seconds()
	paused, back := r.player.follow(passed.Seconds(), r.desk, r.manner().PauseAfter)
	was := r.mode
	urgency := r.heed(s.Calls, r.calledFor(s))
	r.wary = r.player.atDesk && (r.mode != fetching || r.player.typedLast(r.desk))
	if r.mode != was {
		r.plans, r.arrived, r.aired, r.tuckedIn = nil, false, true, false
	}
	urgency = max(urgency, r.heedMeeting(passed.Seconds(), s))
	if r.mode == waving && r.Hidden() { // behind a film, while the player works on another monitor
		if e, ok := r.toPlayer(s); ok {
			r.standOn(e.to)
		}
	}
	switch {
	case r.mode == sleeping:
		r.heedBed(s)
	case r.mode == occupied || r.mode == fetching:
	case r.crowded(passed.Seconds(), s.Engaged) && !s.Stay:
		r.placed = false
		return r.setMindOn(r.scene("excuse_me"), r.toPlace)
	case s.Still || r.mode > working || s.Fox.Hushed:
	case back:
		if s.jobEnded() { // the player has missed the cheer
			r.answered = s.Jobs.Serial - 1
		}
		return r.setMindOn(r.scene("welcome_back"))
	case paused && r.mode == roaming && !s.Extra:
		return r.setMindOn(r.scene("look_up"), r.comeOver)
	case paused: // a job keeps it at its work
		return r.setMindOn(r.scene("look_up"))
	}
	wasInTheWay, wasStaying, wasSqueezed := r.inTheWay, r.staying, r.squeezed
	r.squeezed = s.Extra && r.pending.Kind == Settle && r.mustMakeRoom(s)
	r.inTheWay, r.staying = r.wary && !s.Stay && r.Standing() && r.desk.InTheWay(r.Box()), s.Stay
	switch {
	case r.mustComeDown(s), r.staying && !wasStaying:
		return AtOnce
	case r.inTheWay && !wasInTheWay, r.squeezed && !wasSqueezed:
		return max(urgency, Soon)
	}
	return urgency
}

// mustComeDown holds for a fox aloft that is needed on the ground, or whose balloon or umbrella has been stopped.
func (r *Rover) mustComeDown(s Situation) bool {
	return r.Aloft() && (r.mode != roaming || len(r.plans) > 0 || r.unanswered(s.Calls) || r.footing == Floating && !r.Gliding() || s.Stay)
}

// Land puts a fox that is aloft on the ground at once, for a scene that cannot wait.
func (r *Rover) Land(s Situation) { r.standOn(r.nook(s)) }

func (r *Rover) calledFor(s Situation) mode {
	switch duty := r.duty(s.Calls); {
	case s.Bedtime:
		return sleeping
	case duty == occupied:
		return duty
	case r.mode == fetching && s.Ball != nil && !r.arrived && s.Fox.State == pet.Idle:
		return fetching
	case duty != roaming:
		return duty
	case r.player.working, s.Fox.Hushed:
		return working
	case r.player.gone:
		return napping
	}
	return roaming
}

// setMindOn drops all other plans for these.
func (r *Rover) setMindOn(plans ...plan) Urgency {
	r.plans = plans
	return AtOnce
}

// Played tells that the player has just done something with the fox, which is not work.
func (r *Rover) Played() {
	r.player.working, r.player.spell, r.plans = false, 0, nil
}

// Next tells of time in which the fox had nothing to do, and answers with an errand when one is due.
func (r *Rover) Next(passed time.Duration, s Situation) (Errand, bool) {
	if len(r.desk.Monitors) == 0 || r.footing > Floating {
		return Errand{}, false
	}
	r.pending = Errand{}
	e, due := r.choose(passed.Seconds(), s)
	if r.pending = e; due {
		r.rest, r.rested, r.sinceErrand, r.hemmedIn = between(r.manner().Rest, r.dice), 0, 0, false
		if r.boundFor = r.x + (e.Go+e.Return)*r.Unit; s.Extra {
			r.rest = r.longRest(s)
		}
	}
	return e, due
}

func (r *Rover) choose(dt float64, s Situation) (Errand, bool) {
	if r.mustComeDown(s) {
		return r.comeDown(s)
	}
	if r.Gliding() || r.mode == occupied {
		return Errand{}, false
	}
	if e, ok := r.followPlans(s); ok {
		return e, true
	}
	if r.mode == fetching {
		return r.fetch(s)
	}
	if r.mode == sleeping {
		return r.toBed(s)
	}
	if e, ok := r.answer(s.Calls); ok {
		return e, true
	}
	if r.meeting != nil {
		return r.meet()
	}
	if r.rested += dt; r.mode <= working && s.Engaged {
		return Errand{}, false
	}
	if e, ok := r.makeRoom(s); ok {
		return e, true
	}
	if r.mode <= working && r.rested < r.restWanted(s) {
		return Errand{}, false
	}
	if !r.hasStrolled && !s.Stay && !s.Extra && r.mode <= working && r.Standing() {
		r.hasStrolled = true
		return r.stroll(), true
	}
	if r.mode == roaming {
		return r.roam(s)
	}
	return r.settle(s)
}

// restWanted is in seconds. Only an Extra that roams, whole on the screen and in nobody's way, has a long rest after a short errand.
func (r *Rover) restWanted(s Situation) float64 {
	if s.Extra && r.mode == roaming && r.Standing() && !r.inTheWay && r.roomy(r.ground()).inset(-1).holds(r.x) {
		return r.rest
	}
	return min(r.rest, tuning().MostRest*r.sinceErrand)
}

// followPlans begins the first that can still be done.
func (r *Rover) followPlans(s Situation) (Errand, bool) {
	for len(r.plans) > 0 {
		next := r.plans[0]
		r.plans = r.plans[1:]
		if e, ok := next(s); ok {
			return e, true
		}
	}
	return Errand{}, false
}

// settle finds the place for a mode, and then does what belongs to it, with a habit between two naps or pastimes.
func (r *Rover) settle(s Situation) (Errand, bool) {
	if !r.arrived || r.inTheWay || r.mode == waving && r.waves%len(repertoire().Waves) == 0 {
		r.arrived = true
		if e, ok := r.toPlace(s); ok {
			r.plans = []plan{r.stay}
			return e, true
		}
	}
	if !r.aired && !s.Still && !s.Extra && (r.mode == napping || r.mode == working && r.lively) {
		r.aired = true
		if r.mode == working && !s.Stay && r.budget >= tuning().LongestErrand && r.dice.IntN(2) == 0 {
			r.arrived = false
			return r.stroll(), true
		}
		return r.habit(s, true), true
	}
	return r.stay(s)
}

// stay is the errand of a mode in which the fox keeps to its place.
func (r *Rover) stay(s Situation) (Errand, bool) {
	r.aired = false
	switch {
	case s.Extra:
		list := map[mode]string{napping: "naps", working: "keeping_quiet"}[r.mode]
		return Errand{Kind: Settle, Scene: r.draw(list), Stay: seconds(between(tuning().Company.Settled, r.dice))}, true
	case r.mode == napping:
		return Errand{Kind: Settle, Scene: r.draw("naps"), Stay: seconds(between(tuning().Nap, r.dice))}, true
	case r.player.working:
		return r.perform(r.manner().Pastime)
	}
	return r.perform(tuning().WatchedPastime)
}

// scene plans an Antic.
func (r *Rover) scene(id string) plan {
	return func(s Situation) (Errand, bool) { return Errand{Kind: Antic, Scene: id}, !s.Still }
}

// draw deals a scene from a list of the repertoire.
func (r *Rover) draw(list string) string {
	if r.decks[list] == nil {
		r.decks[list] = &deck{}
	}
	return r.decks[list].draw(repertoire().Scenes[list], r.dice)
}

// Commit does what the latest errand has led up to. It reports false if that is no longer possible or polite.
func (r *Rover) Commit() bool {
	e, t := r.pending, tuning()
	r.pending = Errand{}
	switch {
	case r.footing > Floating:
		return false
	case e.Kind == Vanish:
		r.standOn(e.to)
	case e.Kind == Jump && !r.wary:
		r.spring(e.to)
	case e.Kind == Mount && r.footing == Floor && r.climbable() && r.beside(r.wallX(), halfBody):
		r.setOff(Wall, 0, -t.ClimbSpeed, e.distance/t.ClimbSpeed)
	case e.Kind == Balloon && !r.wary && r.Standing() && r.climbable():
		r.y--
		r.setOff(Floating, 0, -t.FloatSpeed, forever)
	case e.Kind == Glide && r.Aloft():
		return r.goOn(e)
	default:
		return false
	}
	return true
}

// forever is the length of a glide that goes on until it meets the ceiling or the ground, in seconds.
const forever = 3600

func (r *Rover) goOn(e Errand) bool {
	switch t := tuning(); {
	case e.how == Ceiling && r.footing == Ceiling:
		r.setOff(Ceiling, sign(e.Left)*t.CeilingSpeed, 0, e.distance/t.CeilingSpeed)
	case e.how == Wall && r.footing == Wall && e.distance > 0:
		r.setOff(Wall, 0, -t.ClimbSpeed, e.distance/t.ClimbSpeed)
	case e.how == Wall: // also from the ceiling's end
		r.setOff(Wall, 0, t.SlideSpeed, forever)
	case r.wary:
		return false
	case e.how == Floating:
		r.setOff(Floating, 0, t.FloatSpeed, forever)
	default:
		r.LetGo()
	}
	return true
}

func sign(left bool) float64 {
	if left {
		return -1
	}
	return 1
}
