package book

import (
	"slices"
	"strings"

	"foxling/app/core"
	"foxling/app/scene/room"
	"foxling/assets/lang"
	"foxling/assets/vector"
	"foxling/pet/meadow"
	"foxling/widgets"
)

// The tray's grid.
const denTrayX, denTrayY, denTileSide, denTileStep, denTrayColumns, denTrayHolds = 690, 118, 76, 82, 2, 10

// drawer is one part of the tray.
type drawer struct {
	message string
	emblem  string // the id of what stands for it
	holds   func(id string) bool
}

var drawers = [...]drawer{
	{"den.tray.furnishings", "your_chair", func(id string) bool { return meadow.KindOf(id) == "furnishing" }},
	{"den.tray.coverings", "rose_wall", func(id string) bool { return meadow.SurfaceOf(id) == "" }},
	{"den.tray.hangings", meadow.FramedPostcard + "orchard_1", func(id string) bool { return meadow.KindOf(id) == "" }},
}

const hangingsDrawer = len(drawers) - 1

// owned lists what is in a drawer, newest first. Walls come before floors.
func (d *denPage) owned(drawer int) []string {
	y := &d.view.Meadow
	ids := slices.DeleteFunc(slices.Concat(y.ForDen, y.Hangings()), func(id string) bool { return !drawers[drawer].holds(id) })
	slices.Reverse(ids)
	slices.SortStableFunc(ids, func(a, b string) int { return strings.Compare(meadow.KindOf(b), meadow.KindOf(a)) })
	return ids
}

func (d *denPage) turnTrayTo(id string) {
	for drawer := range drawers {
		if i := slices.Index(d.owned(drawer), id); i >= 0 {
			d.drawer, d.spread, d.marked = drawer, i/denTrayHolds, denTile(i%denTrayHolds)
		}
	}
}

func denTile(i int) box {
	return box{denTrayX + denTileStep*float32(i%denTrayColumns), denTrayY + denTileStep*float32(i/denTrayColumns), denTileSide, denTileSide}
}

func (d *denPage) printTray() {
	ids, y := d.owned(d.drawer), &d.view.Meadow
	from, to := d.share(len(ids), denTrayHolds)
	for i, id := range ids[from:to] {
		at, fill := denTile(i), mint
		name, _ := room.Describe(id)
		if y.Room.Has(id) {
			name, fill = lang.Say("den.book.placed", lang.With{"Thing": name}), mist
		}
		d.plate(at, fill, 14)
		d.picture(d.thumbnail(id), at.midX(), at.midY())
		if y.Room.Has(id) {
			d.tick(at)
		} else if y.NewForDen(id) {
			d.newTag(at.x-3, at.y-3)
		}
		d.tiles = append(d.tiles, denThing{id, d.tells(d.choose(at, name, func() { d.take(id) }), aboutInDen(id))})
	}
	if free := denTile(to - from + 1); len(ids) <= 4 {
		hint := "den.book.more"
		if d.drawer == hangingsDrawer {
			hint = "den.book.no_hangings"
		}
		d.prose(lang.Say(hint), 16, widgets.Bark, denTrayX+denTileStep-3, free.y+12, 156)
	}
	d.printDrawers()
}

func (d *denPage) printDrawers() {
	for i, drawer := range drawers {
		at, fill := box{denTrayX + 54*float32(i), 72, 50, 38}, mist
		if i == d.drawer {
			at.y, at.h, fill = at.y-4, at.h+4, widgets.Teal
		}
		d.plate(at, fill, 12)
		d.picture(vector.Zoomed{Picture: d.thumbnail(drawer.emblem), Zoom: 0.48}, at.midX(), at.midY())
		if i != hangingsDrawer && slices.ContainsFunc(d.owned(i), d.view.Meadow.NewForDen) { // few hang every postcard
			d.plate(box{at.x + at.w - 11, at.y - 2, 12, 12}, widgets.Berry, 6)
		}
		at.y, at.h = 72, 38
		d.tells(d.choose(at, lang.Say(drawer.message), func() {
			d.drawer, d.spread, d.remark = i, 0, lang.Say(drawer.message)
			d.book.turn()
		}), lang.Say(drawer.message))
	}
}

// thumbnail is something about its middle, as it fits a tile.
func (d *denPage) thumbnail(id string) vector.Picture {
	const side, most = denTileSide - 12.0, 0.9
	item := room.ItemOf(&d.view.Meadow, id)
	at := meadow.Placement{ID: id}.Box()
	if meadow.SurfaceOf(id) == "" {
		at = vector.Bounds(item, 1)
	}
	return shifted{item, min(most, side/float64(max(at.Dx(), at.Dy()))), -float64(at.Min.X+at.Max.X) / 2, -float64(at.Min.Y+at.Max.Y) / 2}
}

// cover puts up a wall, or lays a floor.
func (d *denPage) cover(id string) {
	d.book.core.Send(core.Furnish{ID: id})
	d.hand, d.remark = denHand{}, aboutInDen(id)
	d.redraw("den/flip")
}
