package pet

import "slices"

// firsts is what the player has ever done, with any fox. Until then it comes with a guide.
type firsts struct {
	Fed     bool `json:"fed,omitzero"`
	Cleaned bool `json:"cleaned,omitzero"`
	LetOut  bool `json:"let_out,omitzero"`
}

// guides also holds for a player's very first classic fox, once half of its time is gone.
func (m *firsts) guides(v View, album []AlbumPage) bool {
	newcomer := v.Pace == Classic && v.Nights == 0 && len(album) == 0
	return v.State == Hungry && !m.Fed || v.State == Pooped && !m.Cleaned || newcomer && v.State.Needy() && v.Distress > 0.5
}

// NextPress is the button that brings an open need nearest to being met.
func (v View) NextPress() Button {
	cure := FishIcon
	if v.State == Pooped {
		cure = PoopIcon
	}
	ahead := slices.Index(icons, cure) - slices.Index(icons, v.Lit)
	return [...]Button{Middle, Right, Left}[(ahead+len(icons))%len(icons)]
}
