package pet

import (
	"context"
	"time"

	"foxling/pet/meadow"
)

// Outfit is the id of what a companion wears on its head, face and neck, or "".
type Outfit = meadow.Outfit

// Journey is a trip that is under way.
type Journey struct {
	To, Packed string
	Left       time.Duration
	BackAt     time.Duration // after midnight, by the fox's clock
	Desktop    bool          // it will come back to the desktop
}

// trip is what a travelling fox has with it. The state's own timer runs until it is back.
type trip struct {
	To     string `json:"to"`
	Packed string `json:"packed,omitzero"`
	Card   string `json:"card,omitzero"` // the new postcard that it will bring, if any
	// Need is the wait for its next need, which stands still meanwhile.
	Need timer `json:"need"`
}

// SendAway sends the fox to a place, with an owned thing or "".
func (f *Fox) SendAway(to, packed string) []Event {
	return f.answer(setOff, meadow.Plan{To: to, Packed: packed})
}

// CallHome ends a trip at once. The fox has its postcard if it was on the way back.
func (f *Fox) CallHome() []Event { return f.answer(callHome) }

func (f *Fox) beginTrip(plan meadow.Plan) {
	m := f.household.meadow
	f.now.Trip, f.now.ToOuting = trip{To: plan.To, Packed: plan.Packed, Card: m.View().NewCard(plan), Need: f.now.Timer}, 0
	m.Meet(meadow.Trips)
	m.Did(meadow.Deed{Kind: meadow.DeedTrip, ID: f.now.Trip.Card})
	f.please(meadow.Wanted{For: meadow.WantPlace, Subject: plan.To})
	f.begin(SetOff, f.lengthOf(plan))
}

func (f *Fox) finishTrip() {
	m := f.household.meadow
	m.Return(meadow.Plan{To: f.now.Trip.To, Packed: f.now.Trip.Packed}, f.now.Trip.Card, f.Portrait())
	f.now.Muddy = f.now.Muddy || m.Muddies()
	if f.friendDue(0) && m.Hours(f.now.Trip.To) > 0 {
		f.household.meetWildFox(f.now.Trip.To)
	}
	f.comeHome(false)
}

// takeOuting is the whole of a trip of the fox's own, at the moment that it ends. So the player never finds it gone.
// It leaves a new friend to a trip that the player chooses, until that is a whole wait overdue.
func (f *Fox) takeOuting() {
	h := f.household
	if place := h.meadow.Outing(time.Duration(f.now.Alone), f.Portrait()); place != "" && f.friendDue(h.tuning.Companion.Family.FriendEvery) {
		h.meetWildFox(place)
	}
}

func (f *Fox) turnBack() {
	if t := f.now.Timer; t.passed() >= t.Left {
		f.finishTrip()
	} else {
		f.comeHome(true)
	}
}

func (f *Fox) comeHome(early bool) {
	f.now.Timer, f.now.Trip = f.now.Trip.Need, trip{}
	f.events = append(f.events, Event{Kind: CameHome, Early: early})
}

func (f *Fox) lengthOf(plan meadow.Plan) time.Duration {
	return time.Duration(f.household.meadow.Hours(plan.To)) * time.Hour
}

// timeToTravel runs until the bedtime that is set, or until tonight's if that is earlier.
func (f *Fox) timeToTravel() time.Duration {
	return time.Duration(f.now.Daylight.Left - max(f.now.Clock.Drift, 0))
}

func (f *Fox) showTravel(v *View) {
	if f.resident() && v.Alive {
		v.Wear = f.household.meadow.Outfit()
	}
	if v.State == Idle && !v.Paused && f.traveller(context.Background()) {
		v.TripHours = f.household.meadow.Longest(f.timeToTravel())
		v.CanTravel = v.TripHours > 0
	}
	if v.State == Travelling {
		left := f.now.Daylight.limit(f.now.Timer.Left)
		v.Trip = Journey{
			To: f.now.Trip.To, Packed: f.now.Trip.Packed, Desktop: v.Place == Desktop,
			Left: time.Duration(left), BackAt: time.Duration(onDial(f.household.clock.Time + left)),
		}
		v.Place = Trip
	}
}

func (f *Fox) atHome(context.Context, ...any) bool { return f.now.State != Travelling }
func (f *Fox) kit(context.Context, ...any) bool    { return f.stage() == Kit }

func (f *Fox) traveller(ctx context.Context, _ ...any) bool { return f.companion(ctx) && !f.kit(ctx) }

func (f *Fox) leftAlone(context.Context, ...any) bool { return f.player.away }

func (f *Fox) open(_ context.Context, with ...any) bool { return f.lengthOf(with[0].(meadow.Plan)) > 0 }

func (f *Fox) packable(_ context.Context, with ...any) bool {
	return f.household.meadow.CanPack(with[0].(meadow.Plan).Packed)
}

func (f *Fox) backByBedtime(_ context.Context, with ...any) bool {
	return f.lengthOf(with[0].(meadow.Plan)) < f.timeToTravel()
}

func (f *Fox) closed(ctx context.Context, with ...any) bool     { return !f.open(ctx, with...) }
func (f *Fox) unpackable(ctx context.Context, with ...any) bool { return !f.packable(ctx, with...) }
func (f *Fox) backTooLate(ctx context.Context, with ...any) bool {
	return !f.backByBedtime(ctx, with...)
}
