package words

import (
	"cmp"
	"strings"

	"foxling/assets/lang"
	"foxling/pet"
	"foxling/pet/gene"
	"foxling/pet/meadow"
)

// Variant is its name as it stands alone, such as "Fennec ears".
func Variant(v gene.Variant) string { return lang.Say("variant." + v.Key() + ".name") }

// Trait names and describes a variant, or hints at how to come by it. Its home is named only if the map shows that.
func Trait(v gene.Variant, found, homeOpen bool) (title, text string) {
	var shy string
	if v.Recessive {
		shy = lang.Say("traits.recessive")
	}
	if found {
		return Variant(v), strings.TrimSpace(lang.Sentences(lang.Say("variant."+v.Key()+".about"), shy))
	}
	switch title = lang.Say("traits.unfound", lang.With{"Thing": lang.Say("gene." + v.Gene.String())}); {
	case v.Rare != "":
		text = lang.Say("variant." + v.Key() + ".hint")
	case v.Home == "":
		text = lang.Say("traits.from_coat", lang.With{"Thing": lang.Say("coat." + v.ID + ".title")})
	case homeOpen:
		text = lang.Say("traits.home", lang.With{"Thing": Name(v.Home)})
	default:
		text = lang.Say("traits.far")
	}
	return title, strings.TrimSpace(lang.Sentences(text, shy))
}

// FoxName stands in for the name of a wild parent that nobody met.
func FoxName(p meadow.Portrait) string { return cmp.Or(p.Name, lang.Say("tree.wild")) }

// Source tells whom a kit has a variant from.
func Source(v gene.Variant, parents pet.Parents) string {
	source := gene.SourceOf(v, parents.Givers())
	giver := lang.With{"Name": FoxName(parents[0])}
	if !source.Has(0) {
		giver["Name"] = FoxName(parents[1])
	}
	switch source {
	case gene.Mutation:
		return lang.Say("source.mutation")
	case gene.BothParents:
		return lang.Say("source.both")
	case gene.FirstCoat, gene.SecondCoat:
		return lang.Say("source.coat", giver)
	default:
		return lang.Say("source.parent", giver)
	}
}
