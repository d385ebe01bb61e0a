package main

import "encoding/binary"

// ico is the Windows icon: a directory, then a PNG for each size.
func ico() []byte {
	sizes := []int{16, 20, 24, 32, 40, 48, 64, 128, 256}
	const entryBytes = 16
	directory := []byte{0, 0, 1, 0, byte(len(sizes)), 0}
	start := len(directory) + entryBytes*len(sizes)
	var images []byte
	for _, size := range sizes {
		data := asPNG(square(size, 0))
		side := byte(size % 256)
		directory = append(directory, side, side, 0, 0, 1, 0, 32, 0) // no palette, one plane, 32 bits
		directory = binary.LittleEndian.AppendUint32(directory, uint32(len(data)))
		directory = binary.LittleEndian.AppendUint32(directory, uint32(start+len(images)))
		images = append(images, data...)
	}
	return append(directory, images...)
}
