//go:build windows || darwin

package native

import "image"

// Activate has nothing to do: the system itself goes to a window that is raised.
func (Window) Activate() {}

// OnMapped never calls changed: only X11 unmaps windows.
func (Window) OnMapped(func(mapped bool)) {}

// LimitShow has nothing to do: only on X11 does GLFW wait for a window.
func LimitShow() (done func()) { return func() {} }

// WithoutFocus has nothing to do: here GLFW's own hints are enough.
func (Window) WithoutFocus() {}

// ignoringPanics runs calls that this system may lack, which panic. That must never stop the toy.
func ignoringPanics(calls func()) {
	defer func() { _ = recover() }()
	calls()
}

// LessPanels has nothing to do: GLFW's work areas are right here.
func LessPanels(area image.Rectangle) image.Rectangle { return area }
