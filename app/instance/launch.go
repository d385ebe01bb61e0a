package instance

import (
	"crypto/rand"
	"strings"

	"foxling/app/save"
)

// RefusedFlags names those of a second launch that the running Foxling cannot honour. Nothing of that launch was done.
type RefusedFlags string

func (r RefusedFlags) Error() string {
	return "Foxling is already running on this data folder, and cannot change its " + string(r) + "; quit it first, or name another --data-dir"
}

// Open opens the data folder, or returns none once the launch that has it has answered the request.
func Open(dir string, r Request, savingFails func(error)) (*save.Folder, error) {
	if r.Mute || r.Tuning+r.Speed+r.Seed != "" {
		r.Reply = rand.Text()
	}
	folder, err := openOrHandOver(dir, r, savingFails)
	if folder != nil || err != nil || r.Reply == "" {
		return folder, err
	}
	refused, err := awaitReply(dir, r)
	if refused != "" {
		return nil, RefusedFlags(refused)
	}
	return nil, err
}

// CheckFlags answers a second launch, and reports whether it can be carried out. running has the values that are in force.
func CheckFlags(dir string, r, running Request) bool {
	var refused []string
	for _, f := range []struct{ flag, asked, inForce string }{
		{"--tuning", r.Tuning, running.Tuning}, {"--speed", r.Speed, running.Speed}, {"--seed", r.Seed, running.Seed},
	} {
		if f.asked != "" && f.asked != f.inForce {
			refused = append(refused, f.flag)
		}
	}
	reply(dir, r, strings.Join(refused, " or "))
	return len(refused) == 0
}
