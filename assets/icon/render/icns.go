package main

import (
	"encoding/binary"
	"image"
	"slices"
)

// icns is the macOS icon. Icon libraries shrink one picture, which would lose the small drawing.
func icns() []byte {
	var body []byte
	// Finder garbles PNGs at these two sizes, so they take the older form.
	for _, old := range []struct {
		colour, mask string
		size         int
	}{{"is32", "s8mk", 16}, {"il32", "l8mk", 32}} {
		img := macSquare(old.size)
		colour := slices.Concat(runs(channel(img, 0)), runs(channel(img, 1)), runs(channel(img, 2)))
		body = slices.Concat(body, chunk(old.colour, colour), chunk(old.mask, channel(img, 3)))
	}
	for _, entry := range []struct {
		kind string
		size int
	}{
		{"ic07", 128}, {"ic08", 256}, {"ic09", 512},
		{"ic11", 32}, {"ic12", 64}, {"ic13", 256}, {"ic14", 512}, {"ic10", 1024}, // Retina
	} {
		body = append(body, chunk(entry.kind, asPNG(macSquare(entry.size)))...)
	}
	return chunk("icns", body)
}

// macSquare leaves the margin of Apple's icon grid: 100 pixels in 1024.
func macSquare(size int) *image.NRGBA { return square(size, size*100/1024) }

func chunk(kind string, data []byte) []byte {
	const headerBytes = 8
	return append(binary.BigEndian.AppendUint32([]byte(kind), uint32(headerBytes+len(data))), data...)
}

func channel(img *image.NRGBA, index int) []byte {
	var values []byte
	for pixel := range slices.Chunk(img.Pix, 4) {
		values = append(values, pixel[index])
	}
	return values
}

// runs puts values in the format's run-length code, using only its literal runs.
func runs(values []byte) []byte {
	var coded []byte
	for run := range slices.Chunk(values, 128) {
		coded = append(append(coded, byte(len(run)-1)), run...)
	}
	return coded
}
