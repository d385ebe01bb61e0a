package pet

import (
	"context"
	"errors"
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
	// Need is the wait for its next need, which stands still meanwhile.
	Need timer `json:"need"`
}

// tripError is the chart's reason why a trip cannot begin.
type tripError Refusal

func (t tripError) Error() string { return Refusal(t).Words() }

// TripFault is the id of the message that tells why SendAway refused, or "" for any other error.
func TripFault(err error) string {
	var why tripError
	if errors.As(err, &why) {
		return "trip.fault." + Refusal(why).ID()
	}
	return ""
}

// SendAway sends the fox to a place, with an owned thing or "". [TripFault] tells why it is refused.
func (f *Family) SendAway(to, packed string) error {
	events := f.shown.answer(setOff, meadow.Plan{To: to, Packed: packed})
	if len(events) == 1 && events[0].Kind == Refused {
		return tripError(events[0].Refusal)
	}
	f.keep(events)
	return nil
}

// CallHome ends a trip at once. The fox has its postcard if it was on the way back.
func (f *Family) CallHome() { f.keep(f.shown.answer(callHome)) }

func (f *fox) beginTrip(plan meadow.Plan) {
	f.now.Trip, f.now.Whim = trip{To: plan.To, Packed: plan.Packed, Need: f.now.Timer}, 0
	f.begin(SetOff, f.lengthOf(plan))
}

func (f *fox) finishTrip() {
	f.meadow.Return(meadow.Plan{To: f.now.Trip.To, Packed: f.now.Trip.Packed}, f.portrait())
	f.comeHome(false)
}

func (f *fox) turnBack() {
	if t := f.now.Timer; t.passed() >= t.Left {
		f.finishTrip()
	} else {
		f.comeHome(true)
	}
}

func (f *fox) comeHome(early bool) {
	f.now.Timer, f.now.Trip = f.now.Trip.Need, trip{}
	f.events = append(f.events, Event{Kind: CameHome, Early: early})
}

func (f *fox) lengthOf(plan meadow.Plan) time.Duration {
	return time.Duration(f.meadow.Hours(plan.To)) * time.Hour
}

// timeToTravel runs until the bedtime that is set, or until tonight's if that is earlier.
func (f *fox) timeToTravel() time.Duration {
	return time.Duration(f.now.Daylight.Left - max(f.now.Clock.Drift, 0))
}

func (f *fox) showTravel(v *View) {
	if lives(v.State) {
		v.Wear = f.meadow.Outfit()
	}
	if v.State == Idle && !v.Paused && f.traveller(context.Background()) {
		v.TripHours = f.meadow.Longest(f.timeToTravel())
		v.CanTravel = v.TripHours > 0
	}
	if v.State == Travelling {
		left := f.now.Daylight.limit(f.now.Timer.Left)
		v.Trip = Journey{
			To: f.now.Trip.To, Packed: f.now.Trip.Packed, Desktop: v.Place == Desktop,
			Left: time.Duration(left), BackAt: time.Duration(onDial(f.now.Clock.Time + left)),
		}
		v.Place = Trip
	}
}

func (f *fox) atHome(context.Context, ...any) bool { return f.now.State != Travelling }
func (f *fox) kit(context.Context, ...any) bool    { return f.life.stage(f.now.Nights) == Kit }

func (f *fox) traveller(ctx context.Context, _ ...any) bool { return f.companion(ctx) && !f.kit(ctx) }

func (f *fox) leftAlone(context.Context, ...any) bool {
	return f.with.away || f.with.unseen && f.game == ""
}

func (f *fox) open(_ context.Context, with ...any) bool { return f.lengthOf(with[0].(meadow.Plan)) > 0 }

func (f *fox) packable(_ context.Context, with ...any) bool {
	return f.meadow.CanPack(with[0].(meadow.Plan).Packed)
}

func (f *fox) backByBedtime(_ context.Context, with ...any) bool {
	return f.lengthOf(with[0].(meadow.Plan)) < f.timeToTravel()
}

func (f *fox) closed(ctx context.Context, with ...any) bool     { return !f.open(ctx, with...) }
func (f *fox) unpackable(ctx context.Context, with ...any) bool { return !f.packable(ctx, with...) }
func (f *fox) backTooLate(ctx context.Context, with ...any) bool {
	return !f.backByBedtime(ctx, with...)
}
