package pet

import (
	"slices"
	"strings"
	"testing"
	"time"

	"foxling/pet/gene"
	"foxling/pet/meadow"
)

// startAgain leaves the player with a hatchling.
func (p *player) startAgain() {
	p.shown.StartOver()
	p.shown.care()
	p.wait(10 * time.Second)
}

func TestTheEggAfterAFoxThatCameBackIsNoTwinOfTheLast(t *testing.T) {
	p := parent(t)
	p.startAgain()
	first := p.shown.now.Genes
	p.must(len(p.shown.BringBack(0)) > 0, "the parent comes back")
	p.shown.StartOver()
	p.must(p.shown.now.Genes != first, "the second egg is another fox")
}

func TestAKitIsNoTwinOfItsOwnCardFromALaterCopyOfTheSave(t *testing.T) {
	p, earlier := parent(t), parent(t)
	kit := p.haveKit()
	earlier.shown.Invite(Invitation{Code: CodeOf(kit.Portrait)})
	earlier.must(earlier.haveKit().Genes != kit.Genes, "the kit is another fox than the friend")
}

func TestNobodyWhoIsOrWasOfTheFamilyComesByCard(t *testing.T) {
	p := parent(t)
	own := Invitation{Code: CodeOf(p.shown.Portrait())}
	p.startAgain()
	p.must(FirstRefusal(p.shown.Invite(own)) == ownCard, "one that can be brought back is no guest")
	p.nights(1)
	p.must(FirstRefusal(p.shown.Invite(own)) == ownCard, "nor is one in the album")
}

func TestACodeWithNoGenesAndNoTagBringsAFoxOfItsOwn(t *testing.T) {
	p := parent(t)
	for range 2 {
		p.shown.Invite(Invitation{Code: gene.Code{Stage: string(Grown)}})
	}
	friends := p.Family().Friends
	p.must(len(friends) == 2 && friends[1].Genes != gene.Genome{} && friends[1].Genes.Looks() == gene.Looks{}, "it is one plain friend that commands can name")
}

func TestAFriendThatIsInvitedEveryDayStillGrowsUp(t *testing.T) {
	p, kit := parent(t), stranger(2, Kit)
	for range p.shown.life.GrownAfter {
		p.shown.Invite(kit)
		p.nights(1)
	}
	kit.Stage, kit.Coat = string(Young), ""
	p.shown.Invite(kit)
	l, _ := p.Lineage(kit.Genes)
	p.must(l.Fox.Stage == string(Grown), "it is grown")
	kit.Stage, kit.Coat = string(Grown), string(shadow)
	p.shown.Invite(kit)
	l, _ = p.Lineage(kit.Genes)
	p.must(l.Fox.Stage == string(Grown) && l.Fox.Coat == kit.Coat, "and a later card tells of its coat")
}

func TestAFoxThatComesBackTakesItsOwnPageFromBesideANamesakeOfItsAge(t *testing.T) {
	p := companionIn(t, Idle)
	for range 2 {
		_, _ = p.shown.Rename("Zed")
		p.startAgain()
	}
	p.must(len(p.shown.BringBack(0)) > 0, "the first comes back")
	p.must(!slices.ContainsFunc(p.Album(), func(m AlbumPage) bool { return m.Genes == p.shown.now.Genes }), "and has no page")
}

func TestRenamingANamesakeLeavesTheLinesOfAFoxFromBeforeGenes(t *testing.T) {
	p := parent(t)
	kit, guest := p.haveKit(), stranger(1, Grown)
	guest.Name = kit.Name
	p.shown.Invite(guest)
	p.meadow.Note(meadow.Entry{Kind: meadow.EntryBond, Count: 99, Fox: meadow.Portrait{Name: kit.Name}})
	oldLine := func() string {
		lines := p.noted(meadow.EntryBond)
		return lines[len(lines)-1].Fox.Name
	}
	for _, namesake := range []gene.Genome{guest.Genes, kit.Genes} {
		p.change(Change{Kind: GiveName, Fox: namesake, Name: "Rover"})
		p.must(oldLine() == kit.Name, "the line is another fox's")
	}
	p.shown.now.Name, p.shown.now.Genes = kit.Name, gene.Plain(p.luck(forKit, 0))
	_, _ = p.shown.Rename("Old Tom")
	p.must(oldLine() == "Old Tom", "whose own new name it takes")
}

func TestADamagedFamilyIsRefusedAndTheCauseNamed(t *testing.T) {
	p := parent(t)
	p.change(p.eggWithFirstFriend())
	const escape = "\x1b[2J"
	for cause, damage := range map[string]func(*family){
		"next_friend":  func(m *family) { m.NextFriend = -1 },
		"next_egg":     func(m *family) { m.NextEgg = -1 },
		"nest.laid":    func(m *family) { m.Nest.Laid = m.Nights + 1 },
		"nest: name":   func(m *family) { m.Nest.Parents[0].Name = escape },
		"letter: name": func(m *family) { m.Letters = []Letter{{From: meadow.Portrait{Name: escape}}} },
	} {
		s := p.Saved()
		damage(&s.Family)
		if err := s.Validate(); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("got error %v, want one about %s", err, cause)
		}
	}
}
