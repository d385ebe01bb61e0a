package pages

import (
	"slices"
	"time"

	"foxling/app/core"
	"foxling/app/settings"
	"foxling/app/words"
	"foxling/assets/lang"
	"foxling/pet"
	"foxling/widgets"
)

// DesktopMenu opens the menu of a fox that is out, in place of any other page.
func (s *Stack) DesktopMenu(throwBall func()) {
	s.open = nil
	s.push(func(p *page) { desktopMenu(p, throwBall) })
}

// offer is the line for a message.
func offer(message string, do func()) line { return line{lang.Say(message), widgets.Teal, do} }

func desktopMenu(p *page, throwBall func()) {
	title, lines := p.view.Fox.Name, []line{
		offer("book.tab.today", p.closing(p.OpenToday)),
		offer("desktop.play", p.opening(func(p *page) { desktopPlay(p, throwBall) })),
		offer("focus.menu", p.opening(quietTime)),
		offer("menu.profile", p.opening(profile)),
		offer("desktop.hide", p.opening(askHide)),
		offer("desktop.more", p.opening(desktopMore)),
		offer("desktop.go_home", p.sending(core.GoHome{})),
	}
	if len(p.view.Family.Home) > 0 {
		lines = slices.Insert(lines, 2, offer("desk_family.menu", p.opening(whoIsOut)))
	}
	if p.view.Fox.State == pet.Travelling {
		_, title = words.Away(p.view.Fox)
		lines = slices.Insert(lines, 0, offer("away.call", p.sending(core.CallHome{})))
	}
	p.fillNarrow(title, lines)
}

func desktopPlay(p *page, throwBall func()) {
	var lines []line
	if p.view.Fox.State != pet.Travelling {
		lines = append(lines, offer("desktop.throw", p.closing(throwBall)))
		if len(knownTricks(p)) > 0 {
			lines = append(lines, offer("desktop.tricks", p.opening(desktopTricks)))
		}
	}
	p.fillNarrow(p.view.Fox.Name, append(lines, offer("desktop.things", p.opening(deskThings())), offer("desktop.games", p.opening(picker))))
}

func knownTricks(p *page) (known []pet.Trick) {
	for _, lesson := range p.Core.Profile().Lessons {
		if lesson.Known {
			known = append(known, lesson.Trick)
		}
	}
	return known
}

func desktopTricks(p *page) {
	var lines []line
	for _, trick := range knownTricks(p) {
		lines = append(lines, offer("trick."+string(trick), p.sending(core.AskTrick(trick))))
	}
	p.fillNarrow(lang.Say("tricks.title"), lines)
}

// askHide says how to get the fox back, as nothing of it will be left to click.
func askHide(p *page) {
	wayBack := "hiding.by_launch"
	if p.HasTray() {
		wayBack = "hiding.by_tray"
	}
	p.fillNarrow(lang.Say("hiding.title"),
		[]line{offer("hiding.hour", p.sending(core.Hide(time.Hour))), offer("hiding.asked", p.sending(core.Hide(0)))},
		p.Paragraph(lang.Say("hiding.about"), 11, narrowWidth, widgets.Bark), p.Paragraph(lang.Say(wayBack), 11, narrowWidth, widgets.Ink))
}

func desktopMore(p *page) {
	now := p.view.Settings
	change := func(c core.ChangeSettings) func() { return p.sending(c) }
	p.fillNarrow(p.view.Fox.Name, []line{
		offer(map[bool]string{false: "desktop.stay", true: "desktop.roam"}[now.Stay], change(func(s *settings.Settings) { s.Stay = !s.Stay })),
		offer(map[bool]string{false: "desktop.be_lively", true: "desktop.be_calm"}[now.Lively], change(func(s *settings.Settings) { s.Lively = !s.Lively })),
		{
			lang.Say("desktop.size", lang.With{"Size": lang.Say("size." + now.FoxSize)}), widgets.Teal,
			change(func(s *settings.Settings) { s.FoxSize = sizes[(slices.Index(sizes, s.FoxSize)+1)%len(sizes)] }),
		},
		offer(map[bool]string{false: "common.pause", true: "common.resume"}[p.view.Fox.Paused], p.sending(core.TogglePause{})),
		offer(map[bool]string{false: "common.mute", true: "common.unmute"}[now.Muted], change(core.ToggleMute)),
		offer("menu.book", p.openBook),
		offer("common.quit", p.closing(p.Quit)),
	})
}
