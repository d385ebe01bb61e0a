// Package table reads the TOML files that hold the art's colours, proportions and layouts.
package table

import (
	"fmt"
	"io/fs"
	"sync"

	"github.com/BurntSushi/toml"
)

// Load returns a function that reads a file on first use. Tables are embedded and
// tested, so a bad one panics, as does a key that T has no field for.
func Load[T any](files fs.FS, name string) func() *T {
	return sync.OnceValue(func() *T {
		value := new(T)
		meta, err := toml.DecodeFS(files, name, value)
		if err != nil || len(meta.Undecoded()) > 0 {
			panic(fmt.Sprintf("%s: %v; unknown keys %v", name, err, meta.Undecoded()))
		}
		return value
	})
}
