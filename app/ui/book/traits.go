package book

import (
	"slices"

	"foxling/app/words"
	"foxling/assets/fox"
	"foxling/assets/vector"
	"foxling/pet/gene"
	"foxling/widgets"
)

// traits is the collection of variants. One that is not found has its outline, and a hint.
func traits(s *sheet) {
	var all []exhibit
	for _, v := range gene.All() {
		e := exhibit{picture: variantPicture(v), found: slices.Contains(s.view.Family.Found, v.Key())}
		if !e.found {
			e.picture = widgets.Inked(e.picture, outline)
		}
		e.title, e.text = words.Trait(v, e.found, slices.Contains(s.view.Meadow.Places, v.Home))
		all = append(all, e)
	}
	s.collection("collection.traits", all)
}

// variantPicture is a young fox with that alone, or its face if it is of the eyes. It fits 96×96 about its centre.
func variantPicture(v gene.Variant) vector.Picture {
	genes := gene.Genome{}.With(v, v)
	if v.Gene == gene.Tint {
		patch, _ := gene.Find("pattern.patch")
		genes = genes.With(patch, patch)
	}
	look := fox.Look{Genes: fox.Genes(genes.Looks())}
	if v.Gene == gene.Eyes || v.Gene == gene.Iris {
		return vector.Zoomed{Picture: fox.Face{Look: look}, Zoom: 3.5}
	}
	return fox.Portrait{Look: look}
}
