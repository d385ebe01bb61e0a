package card

import (
	"bufio"
	"bytes"
	"compress/zlib"
	"encoding/binary"
	"hash/crc32"
	"io"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
)

// A PNG is its signature and then chunks, each with a length, a kind, data and a checksum. The first is the header.
const (
	signature    = "\x89PNG\r\n\x1a\n"
	headerLength = 13
	headerEnd    = len(signature) + 4 + 4 + headerLength + 4
)

// The keywords of a card's text chunks. They never change.
const codeKeyword, nameKeyword = "Foxling code", "Foxling name"

// longestText is in bytes, both as stored and as inflated. No name or code is near it.
const longestText = 4096

// Sign returns a PNG with a code and a name as text, in front of its image data.
func Sign(png []byte, code, name string) []byte {
	const plainUTF8 = "\x00\x00\x00\x00\x00" // after the keyword: not compressed, no language and no translated keyword
	text := slices.Concat(chunk("iTXt", codeKeyword+plainUTF8+code), chunk("iTXt", nameKeyword+plainUTF8+name))
	// ImageMagick keeps only the older kind of chunk, which has no room for most scripts.
	text = append(text, chunk("tEXt", codeKeyword+"\x00"+code)...)
	if latin, err := charmap.ISO8859_1.NewEncoder().String(name); err == nil {
		text = append(text, chunk("tEXt", nameKeyword+"\x00"+latin)...)
	}
	return slices.Concat(png[:headerEnd], text, png[headerEnd:])
}

func chunk(kind, data string) []byte {
	c := append(binary.BigEndian.AppendUint32(nil, uint32(len(data))), kind+data...)
	return binary.BigEndian.AppendUint32(c, crc32.ChecksumIEEE(c[4:]))
}

// texts walks a PNG from after its signature to its end, and returns the first text under each of a card's keywords.
// One that is damaged or too long is "". It holds no more than one small chunk at a time.
func texts(r *bufio.Reader) (map[string]string, error) {
	found := map[string]string{}
	for first := true; ; first = false {
		start, err := r.Peek(8)
		if err != nil {
			return nil, damaged
		}
		length, kind := binary.BigEndian.Uint32(start), string(start[4:])
		if length > mostBytes || first != (kind == "IHDR") || first && length != headerLength {
			return nil, damaged
		}
		whole := 8 + int(length) + 4
		switch kind {
		case "IHDR":
			if c, err := r.Peek(whole); err == nil && max(binary.BigEndian.Uint32(c[8:]), binary.BigEndian.Uint32(c[12:])) > mostPixels {
				return nil, vast
			}
		case "tEXt", "zTXt", "iTXt":
			c, _ := r.Peek(min(whole, longestText))
			for _, keyword := range [...]string{codeKeyword, nameKeyword} {
				if _, seen := found[keyword]; !seen && bytes.HasPrefix(c[8:], []byte(keyword+"\x00")) {
					found[keyword] = textIn(c)
				}
			}
		}
		if _, err := r.Discard(whole); err != nil {
			return nil, damaged
		}
		if kind == "IEND" {
			return found, nil
		}
	}
}

// textIn unpacks a text chunk. It is "" unless the chunk is whole and sound.
func textIn(c []byte) string {
	kind, data := string(c[4:8]), string(c[8:len(c)-4])
	if !bytes.Equal(c, chunk(kind, data)) {
		return ""
	}
	_, text, _ := strings.Cut(data, "\x00")
	switch {
	case kind == "tEXt":
	case len(text) < 2:
		return ""
	case kind == "zTXt":
		text = inflate(text[1:])
	default:
		compressed := text[0] != 0
		_, text, _ = strings.Cut(text[2:], "\x00") // past the language
		if _, text, _ = strings.Cut(text, "\x00"); compressed {
			text = inflate(text)
		}
	}
	if kind != "iTXt" && !utf8.ValidString(text) { // the standard has Latin-1 there, but many tools write UTF-8
		text, _ = charmap.ISO8859_1.NewDecoder().String(text)
	}
	return text
}

func inflate(packed string) string {
	r, err := zlib.NewReader(strings.NewReader(packed))
	if err != nil {
		return ""
	}
	text, err := io.ReadAll(io.LimitReader(r, longestText))
	if err != nil || len(text) == longestText {
		return ""
	}
	return string(text)
}
