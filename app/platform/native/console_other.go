//go:build !windows

package native

import (
	"io"
	"os"
)

// Console returns where the command line's answers and errors go.
func Console() (out, errs io.Writer) { return os.Stdout, os.Stderr }
