package book

import (
	"cmp"
	"slices"
	"strconv"

	"foxling/app/core"
	"foxling/app/scene"
	"foxling/app/scene/landscape"
	"foxling/app/scene/photo"
	"foxling/app/scene/show"
	"foxling/app/words"
	"foxling/assets/cast"
	"foxling/assets/lang"
	meadowart "foxling/assets/meadow"
	"foxling/assets/vector"
	"foxling/pet/meadow"
	"foxling/widgets"
)

const (
	panoramaZoom = 800.0 / meadowart.WideWidth
	meadowHeight = 372
	trayY        = 384
)

var panoramaBox = box{50, 104, 800, meadowHeight * panoramaZoom}

func thingName(id string) string { return cmp.Or(words.Name(id), lang.Say("book.unknown")) }

// showThing prints a thing, which the fox is seen to use while it is marked.
func (s *sheet) showThing(id string, at box, most float64) func(frame int) {
	tile := func(fit shifted) vector.Picture { // its use may reach further than it does
		return vector.Framed{Picture: fit, Width: float64(at.w + 12), Height: float64(at.h + 10), Radius: 10}
	}
	still := tile(fitted(cast.Thing.Idle(id), at.w, at.h, most))
	sprite := s.picture(still, at.midX(), at.midY())
	var inUse shifted
	return func(frame int) {
		use, has := show.Of(meadow.Deed{Kind: meadow.DeedPlay, ID: id}, 0)
		if frame == 0 || !has {
			sprite.SetPicture(still)
			return
		}
		look := scene.Seen(s.view.Fox)
		if inUse.picture == nil {
			inUse = fitted(use.At(look, 0), at.w+8, at.h+6, most)
		}
		inUse.picture = use.At(look, frame)
		sprite.SetPicture(tile(inUse))
	}
}

// spotAt is where on the page a spot's ground is.
func spotAt(spot int) (x, y float32) {
	at := meadowart.Spots[spot]
	return panoramaBox.x + float32(at.X)*panoramaZoom, panoramaBox.y + float32(at.Y)*panoramaZoom
}

// panorama prints the meadow with a pin at each spot. That of chosen stands out.
func (s *sheet) panorama(chosen int) {
	seen := s.view
	seen.Fox.Stage = cmp.Or(seen.Fox.SeenAs, seen.Fox.Stage)
	picture := landscape.Whole(seen)
	if _, playing := s.playing(); playing {
		picture = playgroundOf(s.view, s.spot)
	}
	s.framed(shifted{picture, panoramaZoom, -meadowart.WideWidth / 2, -meadowHeight / 2}, panoramaBox)
	for spot := range meadow.Spots {
		x, _ := spotAt(spot)
		s.pin(spot, x, panoramaBox.y+panoramaBox.h-19, spot == chosen)
	}
}

func (s *sheet) pin(spot int, x, y float32, chosen bool) {
	r, fill := float32(11), widgets.Paper
	if chosen {
		r, fill = 16, widgets.Gold
	}
	at := box{x - r, y - r, 2 * r, 2 * r}
	s.plate(at, fill, r)
	s.bold(strconv.Itoa(spot+1), 1.4*r, widgets.Ink, at)
}

func dateAndSeason(y meadow.View) string {
	return lang.Say("book.meadow.title", lang.With{"Date": words.Date(y.Date), "Season": lang.Say("season." + string(y.Season) + ".name")})
}

func wholeMeadow(s *sheet) {
	y := s.view.Meadow
	s.bold(dateAndSeason(y), 21, widgets.Ink, box{80, 68, 340, 30})
	s.bold(lang.Say("festival."+y.Festival+".name"), 21, widgets.Berry, box{470, 68, 260, 30})
	s.panorama(-1)
	say := s.caption(lang.Say("book.meadow.how"), box{150, footerY, 560, 32})
	for spot, id := range y.Out {
		at := cell(spot, 4, 1, trayY, 104)
		name, fill, about := lang.Say("book.meadow.empty"), mist, lang.Say("book.meadow.how")
		if id != "" {
			name, fill, about = thingName(id), mint, words.About(id)
		}
		s.plate(at, fill, 14)
		s.label(name, box{at.x + 1, at.y + 72, at.w - 2, 30})
		c := s.choose(at, lang.Count("book.meadow.spot", spot+1, lang.With{"Thing": name}), s.opening(func(s *sheet) { chooseThing(s, spot) }))
		if id != "" {
			c.show = s.showThing(id, box{at.x + 9, at.y + 10, at.w - 18, 62}, 0.8)
		} else {
			s.bold("+", 40, widgets.Sand, box{at.x, at.y + 14, at.w, 60})
		}
		s.pin(spot, at.x+14, at.y+14, false)
		say(c, about)
		s.shortcut(spot, c)
	}
	for spot, id := range y.Out {
		if guest, here := landscape.GuestOn(spot, y.Guests); here {
			s.greeting(guest, say)
		} else if id != "" {
			s.invitation(spot, say)
		}
	}
	if n := len(y.Traces); n > 0 {
		say(s.pill(box{740, 66, 110, 29}, lang.Say("book.meadow.tidy"), widgets.Bark, func() {
			s.spot, s.marked = y.Traces[n-1].Spot, cell(y.Traces[n-1].Spot, 4, 1, trayY, 104)
			s.send(core.Tidy{})
		}), lang.Count("today.traces", n))
	}
	s.aftermath()
	s.savePicture(func() photo.Sheet { return photo.Meadow(s.book.core.View()) })
}

// shortcut lets the pointer reach a choice at its spot in the picture.
func (s *sheet) shortcut(spot int, c *choice) {
	x, y := spotAt(spot)
	s.hotspots = append(s.hotspots, s.Put(s.Shortcut(c.Choice), x-42, y-70, 84, panoramaBox.y+panoramaBox.h-y+70))
}

func underSpot(spot int) box { return cell(spot, 4, 1, trayY+110, 30) }

func (s *sheet) greeting(g meadow.Guest, say func(*choice, string)) {
	name := words.Guest(g)
	label, fill := lang.Say("book.meadow.greet"), widgets.Berry
	if g.Greeted {
		label, fill = lang.Say("book.meadow.greeted"), widgets.Teal
	}
	c := s.pill(underSpot(g.Spot), label, fill, func() {
		if s.spot = g.Spot; s.view.Meadow.Calling(g.ID) {
			s.book.Meet(g.ID)
		} else {
			s.send(core.Greet(g.Spot))
		}
	})
	c.Label = lang.Say("book.meadow.greet_whom", lang.With{"Name": name})
	say(c, lang.Say("book.meadow.here", lang.With{"Name": name}))
	s.shortcut(g.Spot, c)
}

// invitation has the fox play with the thing on a spot.
func (s *sheet) invitation(spot int, say func(*choice, string)) {
	id := s.view.Meadow.Out[spot]
	c := s.pill(underSpot(spot), lang.Say("book.meadow.play"), widgets.Teal, func() {
		s.spot = spot
		s.send(core.PlayWith(id))
	})
	c.Label = lang.Say("book.meadow.play_with", lang.With{"Thing": thingName(id)})
	say(c, c.Label)
}

// aftermath prints the last press's scene on its spot, and its caption in the sky nearby.
func (s *sheet) aftermath() {
	const zoom, captionWidth = 0.75, 380
	x, y := spotAt(s.spot)
	over := func(wide float32) float32 { return min(max(x-wide/2, 58), 842-wide) }
	caption := box{over(captionWidth), panoramaBox.y + 8, captionWidth, 78}
	if at := (box{over(zoom * sceneWidth), y + 14 - zoom*sceneHeight, zoom * sceneWidth, zoom * sceneHeight}); s.scene(at) {
		if caption.x = at.x + at.w; at.midX() > width/2 {
			caption.x = at.x - captionWidth
		}
	}
	s.tell(caption)
}

// playground is the meadow without the fox and one spot, which a scene has.
type playground struct {
	landscape.Still
	spots [meadow.Spots]landscape.Standing
}

func playgroundOf(v core.View, without int) playground {
	p := playground{Still: landscape.Now(v)}
	for spot := range p.spots {
		if spot != without {
			p.spots[spot] = p.On(spot, &v.Meadow, 0, false)
		}
	}
	return p
}

func (p playground) Paint(pen vector.Pen) {
	p.Still.Paint(pen)
	for spot, standing := range p.spots {
		standing.Paint(pen.Move(meadowart.Spots[spot].X, meadowart.Spots[spot].Y))
	}
}

// chooseThing offers all that is owned for a spot, newest first.
func chooseThing(s *sheet, spot int) {
	y := s.view.Meadow
	s.bold(lang.Count("book.meadow.which", spot+1), 21, widgets.Ink, box{80, 68, 340, 30})
	s.panorama(spot)
	putting := func(id string) func() {
		return func() {
			s.book.core.Send(core.PutOut{Spot: spot, Thing: id})
			s.book.speaker.Play("year/place")
			s.book.back()
		}
	}
	if len(y.Owned) == 0 {
		s.prose(lang.Say("book.meadow.nothing"), 19, widgets.Bark, leftMid, trayY+30, 350)
		s.pill(box{rightMid - 100, trayY + 40, 200, 36}, lang.Say("book.meadow.to_pedlar"), widgets.Teal, s.turningTo(Pedlar))
		return
	}
	say := s.caption("", box{480, 68, 340, 28})
	from, to := s.share(len(y.Owned), 16)
	for i := from; i < to; i++ {
		id, at := y.Owned[len(y.Owned)-1-i], cell(i-from, 4, 2, trayY, 66)
		s.plate(at, mint, 14)
		c := s.choose(at, thingName(id), putting(id))
		c.show = s.showThing(id, box{at.x + 8, at.y + 5, at.w - 16, at.h - 10}, 0.7)
		if where := slices.Index(y.Out[:], id); where >= 0 {
			s.pin(where, at.x+14, at.y+14, false)
		}
		say(c, thingName(id))
	}
	if y.Out[spot] != "" {
		say(s.pill(box{150, footerY, 170, 32}, lang.Say("book.meadow.clear"), widgets.Berry, putting("")), lang.Say("book.meadow.kept"))
	}
}

// ShowNest opens the page of the family's egg.
func (b *Book) ShowNest() {
	b.TurnTo(Household)
	b.push(nest())
}
