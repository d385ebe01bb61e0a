package platform

import (
	"reflect"
	"runtime"
	"unsafe"

	"fyne.io/fyne/v2"
	"github.com/ebitengine/purego"
	"github.com/go-gl/glfw/v3.4/glfw"
)

// dropShapePrograms frees the OpenGL programs that Fyne compiles for each window, but for the one that draws images and text.
// With Mesa they take over half of a small window's memory. It has been tried with no other system's drivers, so those keep them.
func dropShapePrograms(w fyne.Window) {
	if runtime.GOOS == "windows" || runtime.GOOS == "darwin" {
		return
	}
	withGLFW(w, func(*glfw.Window) {
		gl := func(name string) uintptr { return uintptr(glfw.GetProcAddress(name)) }
		painter := reflect.ValueOf(w.Canvas()).Elem().FieldByName("painter").Elem().Elem()
		for field, value := range painter.Fields() {
			if field.Type.Name() != "programState" || field.Name == "program" {
				continue
			}
			program, shaders := uintptr(value.FieldByName("ref").Uint()), new([2]uint32)
			purego.SyscallN(gl("glGetAttachedShaders"), program, uintptr(len(shaders)), 0, uintptr(unsafe.Pointer(shaders)))
			for _, shader := range shaders {
				purego.SyscallN(gl("glDeleteShader"), uintptr(shader))
			}
			purego.SyscallN(gl("glDeleteProgram"), program)
		}
	})
}
