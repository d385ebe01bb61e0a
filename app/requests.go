package app

import (
	"foxling/app/core"
	"foxling/app/games"
	"foxling/app/instance"
	"foxling/assets/lang"
)

// start does what this launch asks for. A fox that was out is out again.
func (w *windows) start(r instance.Request) {
	w.core.Send(core.Show(r.Pace))
	r.Lang = "" // it is in force already
	r.Desktop = r.Desktop || r.Play == "" && w.core.View().Fox.OfTheDesktop()
	if w.carryOut(r); r.AtLogin && w.game == nil && !w.foxIsOut() {
		w.showsFox, w.toyWaits = true, true
		w.followPlace()
	}
}

// serve takes the request of a command or of another launch.
func (w *windows) serve(r instance.Request) {
	switch {
	case r.Press != "":
		instance.AnswerPress(w.core, w.launch.DataDir, r)
	case r.Shortcut != "":
		instance.AnswerShortcut(w.core, w.launch.DataDir, r)
	case r.Invite != "":
		instance.AnswerInvite(w.core, w.launch.DataDir, r)
	case instance.CheckFlags(w.launch.DataDir, r, w.launch.TuningDigest, w.launch.Speed, w.launch.Seed):
		w.carryOut(r)
	}
}

// carryOut does what a launch asks for.
func (w *windows) carryOut(r instance.Request) {
	if r.Mute {
		w.launch.Mute = true
		w.speaker.Close()
	}
	if r.AtLogin && r.Pace != "" && r.Pace != w.core.View().Fox.Pace {
		w.toy.AwaitPlayer()
	}
	if r.Lang != "" && lang.Find(r.Lang) != lang.Current() {
		w.core.Send(core.UseLanguage(r.Lang))
	}
	w.core.Send(core.Show(r.Pace))
	switch _, isGame := games.Find(r.Play); {
	case isGame:
		w.play(r.Play)
	case r.Desktop:
		if w.showsFox = true; !r.AtLogin {
			w.core.Send(core.Unhide{})
		}
		if !w.letOut() && !r.AtLogin {
			w.toy.Raise()
		}
	case !r.AtLogin:
		w.summon()
	}
}
