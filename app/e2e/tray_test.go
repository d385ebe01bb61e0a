//go:build linux

package e2e

import (
	"fmt"
	"image"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/godbus/dbus/v5"
)

// busConfig is a session bus that starts none of the machine's services.
const busConfig = `<busconfig><type>session</type><listen>unix:path=%s</listen>
<policy context="default"><allow own="*"/><allow send_destination="*"/><allow receive_sender="*"/></policy>
</busconfig>`

var trayIcon = image.Rect(0, 0, 48, 48)

// session is a desk with a D-Bus of its own.
type session struct {
	*desk
	address string
	bus     *dbus.Conn
}

func newSession(t *testing.T) *session {
	needs(t, "dbus-daemon", "dunst", "status-notifier-watcher", "gtk-sni-tray-standalone")
	s := &session{desk: newDesk(t)}
	dir := t.TempDir()
	config := filepath.Join(dir, "bus.conf")
	s.must(os.WriteFile(config, fmt.Appendf(nil, busConfig, dbus.EscapeBusAddressValue(filepath.Join(dir, "bus"))), 0o600))
	s.address = s.serve("dbus-daemon", "--config-file", config, "--print-address")
	s.bus = s.connect()
	s.atNoon()
	s.env = append(s.env, "DBUS_SESSION_BUS_ADDRESS="+s.address, "NO_AT_BRIDGE=1")
	return s
}

func (s *session) connect() *dbus.Conn {
	conn, err := dbus.Connect(s.address)
	s.must(err)
	s.Cleanup(func() { _ = conn.Close() })
	return conn
}

// start runs a program for the rest of the test, and waits for its name on the bus.
func (s *session) start(busName, program string, args ...string) *os.Process {
	cmd := s.command(program, args...)
	s.background(cmd)
	s.awaitName(busName)
	return cmd.Process
}

// awaitName returns the first name on the bus that holds part.
func (s *session) awaitName(part string) (name string) {
	s.Helper()
	s.await(part+" is on the bus", func() bool {
		var names []string
		s.must(s.bus.BusObject().Call("org.freedesktop.DBus.ListNames", 0).Store(&names))
		i := slices.IndexFunc(names, func(n string) bool { return strings.Contains(n, part) })
		if i >= 0 {
			name = names[i]
		}
		return i >= 0
	})
	return name
}

// startWatcher starts the half of a tray that lists icons and shows none.
func (s *session) startWatcher() {
	const watcher = "org.kde.StatusNotifierWatcher"
	s.start(watcher, "status-notifier-watcher")
	s.await("the watcher answers", func() bool {
		_, err := s.bus.Object(watcher, "/StatusNotifierWatcher").GetProperty(watcher + ".ProtocolVersion")
		return err == nil
	})
}

// tray is a bar along the top of the screen.
type tray struct {
	window
	host *os.Process
}

func (s *session) startTray() tray {
	s.startWatcher()
	host := s.start("StatusNotifierHost", "gtk-sni-tray-standalone", "--top", "--beginning", "--color", "black", "--size", strconv.Itoa(trayIcon.Dy()))
	return tray{window{s.desk, "root"}, host}
}

// awaitFox waits for orange on the black bar. The shade depends on the fox's stage.
func (t tray) awaitFox() {
	t.Helper()
	t.sees("a fox in the tray", func(s shot) bool {
		orange := 0
		for y := range trayIcon.Dy() {
			for x := range trayIcon.Dx() {
				if r, _, b, _ := s.At(x, y).RGBA(); r > 0xD000 && b < 0x8000 {
					orange++
				}
			}
		}
		return orange > 100
	})
}

func (t tray) clickIcon(button string) {
	t.run("xdotool", "mousemove", "24", "24", "sleep", "0.05", "click", button)
}

// choose opens the icon's menu and goes to an entry by these keys.
func (t tray) choose(keys ...string) {
	t.Helper()
	t.clickIcon("3")
	t.await("the tray's menu is open", func() bool {
		out, _ := t.command("xdotool", "search", "--onlyvisible", "--pid", strconv.Itoa(t.host.Pid)).Output()
		return len(strings.Fields(string(out))) > 1
	})
	t.keys(append(keys, "Return")...)
}

// notifications starts a notification daemon, and returns each message sent to it.
func (s *session) notifications() <-chan *dbus.Message {
	s.start("org.freedesktop.Notifications", "dunst")
	monitor := s.connect()
	s.must(monitor.BusObject().Call("org.freedesktop.DBus.Monitoring.BecomeMonitor", 0, []string{"member='Notify'"}, uint32(0)).Err)
	all, sent := make(chan *dbus.Message, 64), make(chan *dbus.Message, 64)
	monitor.Eavesdrop(all)
	go func() {
		for message := range all {
			if message.Type == dbus.TypeMethodCall {
				sent <- message
			}
		}
	}()
	return sent
}

func (d *desk) launchCompanion(args ...string) (*game, window) {
	d.Helper()
	g := d.launch(append([]string{"--pace", "companion", "--mute", "--seed", "1"}, args...)...)
	w := g.window("^Foxling$")
	w.sees("the toy", lit(fish))
	return g, w
}

func (g *game) closeToTray() {
	g.Helper()
	g.window("^Foxling$").keys("alt+F4")
	g.await("the window has gone", func() bool { return g.find("^Foxling$") == "" })
}

func TestAClosedCompanionWaitsInTheTrayUntilQuit(t *testing.T) {
	t.Parallel()
	s := newSession(t)
	sent := s.notifications()
	bar := s.startTray()
	frames := s.logFrames()
	g, w := s.launchCompanion()
	w.keys("space")
	bar.awaitFox()

	s.await("it paints", frames.paints)
	g.closeToTray()
	s.await("it stops painting", func() bool { return !frames.paints() })
	bar.choose("Down") // Show
	g.closeToTray()
	bar.clickIcon("1")
	g.closeToTray()
	bar.choose("End") // Quit
	g.awaitCleanExit()
	if len(sent) != 1 {
		t.Errorf("three closes sent %d notifications, want 1", len(sent))
	}
}

func TestTheWindowComesBackWhenALateTrayGoes(t *testing.T) {
	t.Parallel()
	s := newSession(t)
	g, _ := s.launchCompanion()
	bar := s.startTray()
	bar.awaitFox()
	g.closeToTray()
	s.must(bar.host.Kill())
	g.window("^Foxling$").keys("alt+F4")
	g.awaitCleanExit()
}

func TestANeedChangesTheIconAndCallsOnceWithoutTakingFocus(t *testing.T) {
	t.Parallel()
	s := newSession(t)
	sent := s.notifications()
	bar := s.startTray()
	g, w := s.launchCompanion(s.tuned(`[fox.companion]
hatch = "1s"
first_hunger = { min = "3s", max = "4s" }`))
	w.keys("space")
	s.awaitState("idle")
	bar.awaitFox()
	item := s.bus.Object(s.awaitName("StatusNotifierItem"), "/StatusNotifierItem")
	icon := func() string {
		pixels, err := item.GetProperty("org.kde.StatusNotifierItem.IconPixmap")
		s.must(err)
		return pixels.String()
	}
	content := icon()
	w.minimise()
	var focus string
	s.await("the window manager has taken the focus", func() bool {
		const nobody, pointerRoot = "0", "1" // where X leaves it meanwhile
		focus = s.focus()
		return !slices.Contains([]string{w.id, nobody, pointerRoot}, focus)
	})

	s.awaitState("hungry")
	s.await("the icon shows the need", func() bool { return icon() != content })
	s.await("a notification is on screen", func() bool {
		return s.command("xdotool", "search", "--onlyvisible", "--class", "dunst").Run() == nil
	})
	s.await("the notification is overheard", func() bool { return len(sent) > 0 })
	s.never("one need sent two notifications", time.Second, func() bool { return len(sent) > 1 })
	const summary, body = 3, 4
	call := (<-sent).Body
	text, name := fmt.Sprintln(call[summary], call[body]), s.status().Name
	if !strings.Contains(text, "hungry") || name == "" || strings.Contains(text, name) {
		t.Errorf("a hungry fox named %q sent %q", name, text)
	}
	if now := s.focus(); now != focus {
		t.Errorf("the call moved the focus from window %s to %s", focus, now)
	}
	if g.find("^Foxling$") != "" {
		t.Error("the call raised the window")
	}
}

// focus returns the id of the window that has the keyboard.
func (d *desk) focus() string {
	return strings.TrimSpace(string(d.run("xdotool", "getwindowfocus", "-f")))
}

func TestClosingQuitsOnABusWithNoTrayHost(t *testing.T) {
	t.Parallel()
	s := newSession(t)
	s.startWatcher()
	g, w := s.launchCompanion()
	s.awaitName("StatusNotifierItem")
	w.keys("alt+F4")
	g.awaitCleanExit()
}

func TestClosingQuitsWithNoBus(t *testing.T) {
	t.Parallel()
	g, w := newDesk(t).launchCompanion()
	w.keys("alt+F4")
	g.awaitCleanExit()
}
