package book

import (
	"cmp"

	"foxling/app/scene"
	"foxling/app/scene/landscape"
	"foxling/app/scene/show"
	art "foxling/assets/book"
	"foxling/assets/cast"
	"foxling/assets/fox"
	"foxling/assets/vector"
	"foxling/pet"
	"foxling/pet/meadow"
	"foxling/widgets"
)

// illustrate prints a line's picture. It returns what moves it, or nil.
func (s *sheet) illustrate(l pet.Line, at box) func(frame int) {
	look := scene.Seen(s.view.Fox)
	var picture vector.Picture
	switch l.Kind {
	case pet.LineFeature:
		picture = s.featurePicture(meadow.Feature(l.ID))
	case pet.LinePostcard:
		card, _ := s.card(l.ID)
		s.bordered(meadow.Card{ID: l.ID, Fox: card.Fox}, box{at.x - 1, at.midY() - 19, at.w + 2, 38}, 2)
		return nil
	case pet.LineCrop, pet.LineTreat:
		return s.drawing(show.Drawing(l.ID), at, 1)
	case pet.LineGrowing:
		return s.drawing(cast.Drawing{Kind: cast.Crop, ID: l.ID, Pose: string(meadow.Budding)}, at, 1)
	case pet.LineSow:
		return s.drawing(cast.Drawing{Kind: cast.Crop, ID: l.ID, Pose: string(meadow.Sprout)}, at, 1)
	case pet.LineGuest:
		picture = scene.Guest(s.guestOf(l), "idle", 0)
	case pet.LineTraces:
		return s.drawing(visitor(l.ID, "trace"), at, 1)
	case pet.LineBath:
		picture = s.featurePicture(meadow.Bath)
	case pet.LineRiddle:
		picture = s.featurePicture(meadow.Kitchen)
	case pet.LineHide:
		picture = s.featurePicture(meadow.Hiding)
	case pet.LineLesson:
		picture = trickPicture(look, l.ID)
	case pet.LineRequest:
		return s.drawing(visitor(l.ID, "idle"), at, 1)
	case pet.LineMeeting:
		for i, id := range meadow.MeetingOf(l.ID).Of {
			s.drawing(visitor(id, "idle"), box{at.x - 3 + float32(i)*(at.w/2-2), at.y, at.w/2 + 8, at.h}, 1)
		}
		return nil
	case pet.LineFestival, pet.LineMissed:
		picture = vector.Framed{Picture: landscape.Of(meadow.Entry{Kind: meadow.EntryFestival, ID: l.ID}, s.view.South), Width: 64, Height: 96, Radius: 9}
	case pet.LineNest, pet.LineFriendFox, pet.LineEgg, pet.LineLetter:
		return s.illustrateFamily(l, at)
	default:
		if forAFriend(l) {
			return s.illustrateTripForAFriend(l.ID, at)
		}
		return s.showWare(l.ID, at)
	}
	s.picture(fitted(picture, at.w, at.h, 1), at.midX(), at.midY())
	return nil
}

func (s *sheet) featurePicture(f meadow.Feature) vector.Picture {
	if f == meadow.Lessons {
		return fox.Portrait{Look: scene.Seen(s.view.Fox)}
	}
	return cmp.Or(map[meadow.Feature]vector.Picture{
		meadow.Garden:  cast.Drawing{Kind: cast.Crop, ID: meadow.Crops()[0].ID, Pose: string(meadow.Ripe)},
		meadow.Treats:  show.Drawing(meadow.Crops()[0].ID),
		meadow.Trips:   scene.Signpost{Place: meadow.AllPlaces()[0].ID},
		meadow.Kitchen: cast.Prop.Idle("pot"),
		meadow.Bath:    cast.Thing.Idle("tub"),
		meadow.Hiding:  cast.Thing.Idle("leaf_pile"),
	}[f], glyph(art.DenGlyph, widgets.Teal, 2.4))
}
