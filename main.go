// Foxling is a virtual pet: a fox in a three-button toy.
package main

import (
	_ "embed"
	"os"

	"foxling/app"
	"foxling/app/arcade"
	"foxling/app/cli"
)

// Fyne looks for this file only beside the binary, so the binary carries it.
//
//go:embed FyneApp.toml
var manifest string

func main() {
	os.Exit(cli.Run(os.Args[1:], cli.Program{Manifest: manifest, Games: arcade.Tables(), Open: app.Open, Out: os.Stdout, Err: os.Stderr}))
}
