package instance

import (
	"crypto/rand"
	"encoding/json"
	"errors"
	"time"

	"foxling/app/card"
	"foxling/app/core"
	"foxling/app/save"
	"foxling/app/words"
	"foxling/pet"
	"foxling/pet/gene"
)

// invited is the answer to an invitation: who comes, or else why not.
type invited struct {
	Guest   string      `json:"guest,omitempty"`
	Refusal pet.Refusal `json:"refusal,omitempty"`
	Failure string      `json:"failure,omitempty"`
}

// Invite invites a fox, on the running Foxling or else on the folder, and returns its name once that is saved.
func Invite(dir string, i pet.Invitation, o core.Options) (guest string, err error) {
	r := Request{Invite: i.String(), Guest: i.Name, AtLogin: true, Reply: rand.Text()} // AtLogin keeps an older Foxling from raising its window
	folder, err := openOrHandOver(dir, r, nil)
	if err != nil {
		return "", err
	}
	var answer invited
	if folder == nil {
		var said string
		if said, err = awaitReply(dir, r); err == nil && json.Unmarshal([]byte(said), &answer) != nil {
			err = errOlder
		}
	} else {
		answer, err = inviteOnFolder(folder, r, o)
		if closing := folder.Close(); err == nil && answer.Failure == "" {
			err = closing
		}
	}
	switch {
	case answer.Refusal != "":
		err = errors.New(words.Refusal(answer.Refusal))
	case answer.Failure != "":
		err = errors.New(answer.Failure)
	}
	return answer.Guest, err
}

// inviteOnFolder resumes the game only for a companion that is in it, as resuming writes a save.
func inviteOnFolder(folder *save.Folder, r Request, o core.Options) (invited, error) {
	if _, saved := folder.Game().Foxes[pet.CompanionID]; !saved {
		return invited{Refusal: pet.NoMeadow}, nil
	}
	c, err := core.New(folder, o, time.Now())
	if err != nil {
		return invited{}, err
	}
	defer c.Close()
	return invite(c, r), nil
}

// AnswerInvite carries out a request to invite, for the launch that has the folder.
func AnswerInvite(c *core.Core, dir string, r Request) {
	said, _ := json.Marshal(invite(c, r)) // strings never fail
	reply(dir, r, string(said))
}

func invite(c *core.Core, r Request) invited {
	code, err := gene.Parse(r.Invite)
	if slip, is := errors.AsType[gene.Slip](err); is {
		return invited{Failure: card.SlipWords(slip)}
	}
	guest, why := c.Invite(pet.Invitation{Code: code, Name: r.Guest})
	if why != "" {
		return invited{Refusal: why}
	}
	if err := c.Flush(); err != nil {
		return invited{Failure: err.Error()}
	}
	return invited{Guest: guest.Name}
}
