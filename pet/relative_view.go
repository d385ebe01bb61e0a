package pet

// View is a relative as a fox that can be acted: awake and idle on a fine day, with no need.
func (r Relative) View() View {
	return View{
		Name: r.Name, Pace: Companion, State: Idle, Weather: Day, Alive: true, Nights: r.Nights, Temperament: r.Temperament,
		Stage: Stage(r.Stage), Coat: Coat(r.Coat), Trait: Coat(r.Trait), Genes: r.Genes, Wear: Outfit{Head: r.Head, Face: r.Face, Neck: r.Neck},
	}
}
