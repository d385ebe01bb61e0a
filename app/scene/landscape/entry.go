package landscape

import (
	"foxling/app/scene"
	"foxling/app/scene/show"
	"foxling/assets/cast"
	"foxling/assets/fox"
	meadowart "foxling/assets/meadow"
	"foxling/assets/toy"
	"foxling/assets/vector"
	"foxling/pet/meadow"
)

const entrySide = 96

// Of is a journal entry's picture, which fills 96 by 96 about its centre. Its season is that of the south or the north.
func Of(e meadow.Entry, south bool) vector.Picture {
	look := scene.PastLook(e.Fox)
	s := snapshot{season: string(meadow.SeasonOn(e.Date, south))}
	still := func(d meadow.Deed) vector.Picture {
		own, _ := show.Of(d, 0)
		return own.Still(look)
	}
	switch e.Kind {
	case meadow.EntryFestival:
		if picture := (cast.Drawing{Kind: cast.Festival, ID: e.ID, Pose: "picture"}); picture.Exists() {
			return picture
		}
	case meadow.EntryPostcard:
		return cropped{Postcard{e.ID, look}}
	case meadow.EntryPlace:
		s.subject = scene.Signpost{Place: e.ID}
	case meadow.EntryGift:
		if s.subject = fox.Garment(e.ID); meadow.KindOf(e.ID) == "shell" {
			s.subject = toy.Dyed{Picture: toy.Pocket{}, Shell: e.ID}
		}
	case meadow.EntrySeason:
		s.season = e.ID
	case meadow.EntryStory:
		s.subject = show.Chapter(e.ID, e.Count).Still(look)
	case meadow.EntryMeeting:
		s.subject = show.Meeting(e.ID).Still(look)
	case meadow.EntryFestivity:
		s.subject = show.Finale(e.ID).Still(look)
	case meadow.EntryRequest:
		s.subject = cast.Visitor.Idle(e.ID)
	case meadow.EntryVisitor:
		s.subject = cast.Drawing{Kind: cast.Visitor, ID: e.ID, Pose: "use"}
	case meadow.EntryFriend:
		s.subject = cast.Drawing{Kind: cast.Visitor, ID: e.ID, Pose: [...]string{"idle", "greet", "memento"}[min(max(e.Count, 1), 3)-1], Frame: 6}
	case meadow.EntryThing:
		s.subject = still(meadow.Deed{Kind: meadow.DeedPlay, ID: e.ID})
	case meadow.EntryWish:
		s.subject = still(meadow.Deed{Kind: meadow.DeedWish, ID: e.ID, With: e.With})
	case meadow.EntryMuddle:
		s.subject = still(meadow.Deed{Kind: meadow.DeedMuddle, ID: e.ID})
	case meadow.EntryTaste:
		s.subject = still(meadow.Deed{Kind: meadow.DeedTreat, ID: e.ID, With: e.With})
	case meadow.EntryBeds:
		s.subject = still(meadow.Deed{Kind: meadow.DeedSow, ID: meadow.Crops()[0].ID})
	case meadow.EntryTrick:
		s.subject = fox.Pose{Look: look, Move: fox.Move(e.ID), Frame: fox.Move(e.ID).Frames() / 3}
	case meadow.EntryKeepsake, meadow.EntryThanks, meadow.EntryCrop, meadow.EntryRecipe, meadow.EntryDish, meadow.EntryWork:
		s.subject = show.Drawing(e.ID)
	case meadow.EntryFind:
		s.subject = cast.Prop.Idle("acorn")
	case meadow.EntryBond:
		s.subject = fox.Pose{Look: look, Move: "bond", Frame: 26}
	case meadow.EntryMonth:
		s.subject = fox.Pose{Look: look, Move: "birthday", Frame: 22}
	case meadow.EntryLetter:
		if cards := meadow.CardsOf(e.ID); len(cards) > 0 {
			return cropped{Postcard{cards[0], look}}
		}
	case meadow.EntryFriendFox:
		s.subject = fox.Pose{Look: look, Move: "wave", Frame: 12}
	case meadow.EntryRelative, meadow.EntryCompanion:
		s.subject = fox.Pose{Look: look, Move: "greet_warm", Frame: 27}
	case meadow.EntryMove:
		s.subject = fox.Pose{Look: look, Move: fox.SetOff, Frame: 16}
	case meadow.EntryEgg:
		s.subject = fox.Pose{Move: fox.Egg}
	case meadow.EntryHatch, meadow.EntryKit:
		s.subject = fox.Pose{Look: look, Move: fox.Hatch, Frame: 20}
	default:
		s.subject = fox.Portrait{Look: look}
	}
	return s
}

// cropped is the middle of a postcard.
type cropped struct{ Postcard }

func (c cropped) Paint(pen vector.Pen) {
	pen = pen.Clip(-entrySide/2, -entrySide/2, entrySide, entrySide)
	c.Postcard.Paint(pen.Zoom(float64(entrySide)/CardHeight).Move(-CardWidth/2, -CardHeight/2))
}

// snapshot is a subject in a patch of the meadow, or with none, the den and its tree.
type snapshot struct {
	season  string
	subject vector.Picture
}

func (s snapshot) Paint(pen vector.Pen) {
	pen = pen.Clip(-entrySide/2, -entrySide/2, entrySide, entrySide)
	land := meadowart.Wide{Season: s.season, Light: "day"}
	if s.subject == nil {
		land.Paint(pen.Zoom(0.3).Move(-165, -165))
		return
	}
	land.Paint(pen.Zoom(0.5).Move(-Width/2, -205))
	cast.Fitted{Picture: s.subject, Width: 86, Height: 82, Most: 1.4}.Paint(pen.Move(0, 4))
}
