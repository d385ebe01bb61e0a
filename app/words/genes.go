package words

import (
	"cmp"

	"foxling/assets/lang"
	"foxling/pet"
	"foxling/pet/gene"
	"foxling/pet/meadow"
)

// Variant is its name as it stands alone, such as "Fennec ears".
func Variant(v gene.Variant) string { return lang.Say("variant." + v.Key() + ".name") }

// Trait names and describes a variant, or hints at how to come by it. Its home is named only if the map shows that.
func Trait(v gene.Variant, found, homeOpen bool) (title, text string) {
	title, says := Variant(v), []string{lang.Say("variant." + v.Key() + ".about")}
	if !found {
		title, says = lang.Say("traits.unfound", lang.With{"Thing": lang.Say("gene." + v.Gene.String())}), nil
	}
	switch {
	case homeOpen:
		says = append(says, lang.Say("traits.home", lang.With{"Thing": Name(v.Home)}))
	case found:
	case v.Rare != "":
		says = append(says, lang.Say("variant."+v.Key()+".hint"))
	case v.Home == "":
		says = append(says, lang.Say("traits.from_coat", lang.With{"Thing": lang.Say("coat." + v.ID + ".title")}))
	default:
		says = append(says, lang.Say("traits.far"))
	}
	if v.Recessive {
		says = append(says, lang.Say("traits.recessive"))
	}
	return title, lang.Sentences(says...)
}

// FoxName stands in for the name of a wild parent that nobody met.
func FoxName(p meadow.Portrait) string { return cmp.Or(p.Name, lang.Say("tree.wild")) }

// Source tells whom a kit has something from.
func Source(source gene.Source, parents pet.Parents) string {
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
