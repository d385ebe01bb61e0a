package roam

import (
	"math/rand/v2"
	"time"

	"foxling/pet"
	"foxling/pet/job"
)

// Calls are what the fox may be needed for, in the toy and on the desktop alike.
type Calls struct {
	Fox   pet.View
	Jobs  job.Summary
	Break Break
}

// Urgency says whether the errand that is under way must end.
type Urgency int

// The urgencies.
const (
	CarryOn Urgency = iota
	Soon            // a scene that loops ends, and any other errand is played out
	AtOnce
)

// mode is what the fox is about.
type mode int

const (
	roaming mode = iota
	napping
	working  // beside the player or a job
	inviting // the player to a break
	making   // its work, during focus time
	waving   // the flag of a job that waits
	fetching
	sleeping // of an Extra, and on its way to bed
	occupied // by a need, sleep, a trip or a pause
)

// duties follow the jobs, focus time and the break.
type duties struct {
	mode              mode
	job               job.State
	noticed, answered int  // the Serial of the last job that ended, and of the last that it cheered or commiserated for
	waves             int  // errands since it took up the flag
	tinkers           bool // a job has begun since the last pastime did
	pastimes          deck
	dice              *rand.Rand
}

func newDuties(seed uint64) duties { return duties{dice: rand.New(rand.NewPCG(seed, 5))} }

// duty is the mode that is called for, or roaming if none is.
func (d *duties) duty(c Calls) mode {
	switch v := c.Fox; {
	case v.Paused || v.State != pet.Idle && !v.Resting:
		return occupied
	case c.Jobs.State == job.Waiting:
		return waving
	case v.Resting:
		return making
	case c.Break.inviting():
		return inviting
	case c.Jobs.State == job.Working:
		return working
	}
	return roaming
}

// heed takes up a mode. A job that ends while the fox is occupied gets no answer later.
func (d *duties) heed(c Calls, now mode) (u Urgency) {
	began := c.Jobs.State == job.Working && d.job != job.Working
	was := d.mode
	if d.mode, d.job, d.tinkers = now, c.Jobs.State, d.tinkers && now == working || began; now != waving {
		d.waves = 0
	}
	ended := c.jobEnded() && c.Jobs.Serial > d.noticed
	if ended {
		d.noticed = c.Jobs.Serial
	}
	switch {
	case now == occupied:
		d.answered = d.noticed
		if was != occupied {
			return AtOnce
		}
	case ended && now != fetching, now != was && max(now, was) >= inviting:
		return AtOnce
	case now != was:
		return Soon
	}
	return CarryOn
}

func (d *duties) unanswered(c Calls) bool {
	return c.jobEnded() && c.Jobs.Serial > d.answered
}

func (c Calls) jobEnded() bool { return c.Jobs.State == job.Done || c.Jobs.State == job.Failed }

// answer cheers or commiserates, once for each job that ends.
func (d *duties) answer(c Calls) (Errand, bool) {
	if d.mode == occupied || !d.unanswered(c) {
		return Errand{}, false
	}
	d.answered = c.Jobs.Serial
	return Errand{Kind: Antic, Scene: "job_" + string(c.Jobs.State)}, true
}

// perform is the next errand of a mode that is a duty. A pastime lasts for some seconds in a range.
func (d *duties) perform(pastime [2]float64) (Errand, bool) {
	switch all := repertoire(); d.mode {
	case waving:
		wave := all.Waves[d.waves%len(all.Waves)]
		d.waves++
		return Errand{Kind: Wave, Scene: "job_waiting", Pose: wave.Pose, Stay: seconds(wave.Seconds)}, true
	case making:
		return Errand{Kind: Make}, true
	case inviting:
		return Errand{Kind: Settle, Scene: "break_time", Stay: tuning().Break.Invite}, true
	case working:
		from := all.Pastimes
		if d.tinkers && d.pastimes.fresh(all.ForJobs) {
			from = []string{all.ForJobs}
		}
		d.tinkers = false
		return Errand{Kind: Settle, Scene: d.pastimes.draw(from, d.dice), Stay: seconds(between(pastime, d.dice))}, true
	}
	return Errand{}, false
}

func seconds(n float64) time.Duration { return time.Duration(n * float64(time.Second)) }

func between(span [2]float64, dice *rand.Rand) float64 {
	return span[0] + (span[1]-span[0])*dice.Float64()
}
