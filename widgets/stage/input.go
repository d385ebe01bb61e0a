package stage

import (
	"runtime"
	"slices"

	"fyne.io/fyne/v2"
)

// Key is what a key means to a game.
type Key int

// The keys. The four directions are the arrows, and WASD by position.
const (
	Up Key = iota + 1
	Left
	Down
	Right
	Space
	Enter
	Pause // P
	Mute  // M
	Retry // R
	Escape
)

// Input is what the player did since it was last taken.
type Input struct {
	Pointer  Point // where it was last seen
	Pointing bool  // it moved or clicked after the last direction key
	Moved    bool
	Clicked  bool
	Steer    Point // by the direction keys: −1, 0 or 1 on each axis
	Pressed  []Key // those that went down, even if they are up again
}

// Has reports whether any of these keys went down.
func (in Input) Has(keys ...Key) bool {
	return slices.ContainsFunc(in.Pressed, func(k Key) bool { return slices.Contains(keys, k) })
}

var namedKeys = map[fyne.KeyName]Key{
	fyne.KeyUp: Up, fyne.KeyLeft: Left, fyne.KeyDown: Down, fyne.KeyRight: Right,
	fyne.KeySpace: Space, fyne.KeyReturn: Enter, fyne.KeyEnter: Enter, fyne.KeyEscape: Escape,
	fyne.KeyP: Pause, fyne.KeyM: Mute, fyne.KeyR: Retry,
}

// scancodes are those of the keys where QWERTY has W, A, S and D, and then P, M and R.
type scancodes [7]int

var placedKeys = [...]Key{Up, Left, Down, Right, Pause, Mute, Retry}

var (
	x11Codes     = scancodes{25, 38, 39, 40, 33, 58, 27}
	waylandCodes = scancodes{17, 30, 31, 32, 25, 50, 19}
	windowsCodes = scancodes{0x11, 0x1E, 0x1F, 0x20, 0x19, 0x32, 0x13}
	macCodes     = scancodes{0x0D, 0x00, 0x01, 0x02, 0x23, 0x2E, 0x0F}
)

func systemCodes(onWayland bool) scancodes {
	switch {
	case runtime.GOOS == "windows":
		return windowsCodes
	case runtime.GOOS == "darwin":
		return macCodes
	case onWayland:
		return waylandCodes
	}
	return x11Codes
}

// meaning goes by position for WASD. P, M and R go by their letter, and by
// position on a layout whose letters Fyne has no names for.
func (codes scancodes) meaning(e *fyne.KeyEvent) Key {
	i := slices.Index(codes[:], e.Physical.ScanCode)
	if i >= 0 && (placedKeys[i] <= Right || e.Name == fyne.KeyUnknown) {
		return placedKeys[i]
	}
	return namedKeys[e.Name]
}

// controls gathers input between steps.
type controls struct {
	next Input
	held map[int]Key // by scancode, as two keys may mean one direction
}

func (c *controls) press(scancode int, key Key) {
	c.held[scancode] = key
	c.next.Pressed = append(c.next.Pressed, key)
	c.next.Pointing = c.next.Pointing && key > Right
}

func (c *controls) point(at Point) {
	if at != c.next.Pointer {
		c.next.Pointer, c.next.Moved, c.next.Pointing = at, true, true
	}
}

func (c *controls) take() Input {
	in := c.next
	c.next = Input{Pointer: in.Pointer, Pointing: in.Pointing}
	var down [Escape + 1]float64
	for _, key := range c.held {
		down[key] = 1
	}
	for _, key := range in.Pressed {
		down[key] = 1
	}
	in.Steer = Point{down[Right] - down[Left], down[Down] - down[Up]}
	in.Pointing = in.Pointing && in.Steer == Point{}
	return in
}
