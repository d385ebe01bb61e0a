package pet

import (
	"bytes"
	"cmp"
	"encoding/json"
	"slices"

	"foxling/pet/gene"
	"foxling/pet/meadow"
	"foxling/pet/name"
)

// Ending is how a fox came into the album.
type Ending string

// The endings.
const (
	Starved  Ending = "starved"
	Untidy   Ending = "untidy" // it died of poop left lying
	Retired  Ending = "retired"
	LeftHome Ending = "left" // the player asked for a new fox
)

// AlbumPage is a fox's page in the album. It is never changed, so copies may be shared.
type AlbumPage struct {
	Name    string         `json:"name"`
	Pace    Pace           `json:"pace"`
	Stage   Stage          `json:"stage"`
	Coat    Coat           `json:"coat,omitzero"` // "" if it never grew
	Trait   Coat           `json:"trait,omitzero"`
	Nights  int            `json:"nights"`
	Ending  Ending         `json:"ending"`
	Scores  map[string]int `json:"scores,omitempty"` // its best, by game id
	Genes   gene.Genome    `json:"genes,omitzero"`
	Parents Parents        `json:"parents,omitzero"`

	odd string // the JSON of a page that this build would not write the same
}

// Portrait is how the fox looked last.
func (m AlbumPage) Portrait() meadow.Portrait {
	return meadow.Portrait{Name: m.Name, Stage: string(m.Stage), Coat: string(m.Coat), Trait: string(m.Trait), Genes: m.Genes}
}

// plainMemory is a Memory without its JSON methods.
type plainMemory AlbumPage

// UnmarshalJSON never fails, as no page is worth a save. Of an odd page it
// takes what can be shown, and keeps the text.
func (m *AlbumPage) UnmarshalJSON(text []byte) error {
	decoder := json.NewDecoder(bytes.NewReader(text))
	decoder.DisallowUnknownFields()
	*m = AlbumPage{}
	err := decoder.Decode((*plainMemory)(m)) // it reads on past a wrong key or type
	shown, _ := name.Clean(m.Name)
	if err != nil || shown != m.Name || shown == "" || m.Nights < 0 {
		var odd bytes.Buffer
		_ = json.Compact(&odd, text) // the caller has checked the syntax
		m.Name, m.Nights, m.odd = cmp.Or(shown, "?"), max(m.Nights, 0), odd.String()
	}
	return nil
}

// MarshalJSON writes an odd page as it was read.
func (m AlbumPage) MarshalJSON() ([]byte, error) {
	if m.odd != "" {
		return []byte(m.odd), nil
	}
	return json.Marshal(plainMemory(m))
}

// albumBytes is the album's share of a save, which may not pass 16 MB. It holds
// over 30,000 ordinary pages, or 18,000 with parents.
const albumBytes = 14 << 20

// bytes is no less than the page takes in a save.
func (m AlbumPage) bytes() int {
	size := 280 + 2*len(m.Name) + 50*len(m.Scores) + 2*len(m.odd)
	if m.Parents != (Parents{}) {
		size += 480 + 2*len(m.Parents[0].Name+m.Parents[1].Name)
	}
	return size
}

// withPage returns a new album that ends in m. A full one loses the oldest of its shortest lives.
func withPage(album []AlbumPage, m AlbumPage) []AlbumPage {
	album = slices.Clone(album)
	size := m.bytes()
	for _, page := range album {
		size += page.bytes()
	}
	for size > albumBytes {
		shortest := 0
		for i := range album {
			if album[i].Nights < album[shortest].Nights {
				shortest = i
			}
		}
		size -= album[shortest].bytes()
		album = slices.Delete(album, shortest, shortest+1)
	}
	return slices.Clip(append(album, m))
}

// endLife gives the fox its page in the album.
func (f *Fox) endLife(how Ending) {
	f.now.Ending = how
	f.household.setAlbum(withPage(f.household.album, f.pageOf(f.now, how)))
}

func (f *Fox) pageOf(s Snapshot, how Ending) AlbumPage {
	return AlbumPage{
		Name: s.Name, Pace: s.Pace, Stage: f.life.stageOf(&s.self), Genes: s.Genes, Parents: s.Parents,
		Coat: s.Coat, Trait: s.Trait, Nights: s.Nights,
		Ending: how, Scores: s.Games.scores(),
	}
}

func (h *Household) setAlbum(album []AlbumPage) {
	h.album, h.elders = album, nil
	for _, m := range album {
		if m.Pace == Companion && m.Ending == Retired {
			h.elders = append(h.elders, m.Portrait())
		}
	}
}
