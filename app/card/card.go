// Package card writes and reads the text that a fox's card carries, and words what is wrong with a card or a code.
// A card comes from a stranger, so its pixels are never decoded. Package photo paints them.
package card

import (
	"bufio"
	"errors"
	"io"
	"io/fs"
	"os"
	"slices"
	"strings"

	"foxling/assets/lang"
	"foxling/pet"
	"foxling/pet/gene"
	"foxling/pet/name"
)

// The most that a card may have: bytes, and pixels a side.
const mostBytes, mostPixels = 20_000_000, 8000

// fault is why a file brings no fox. It is the end of a message's id.
type fault string

const (
	missing    fault = "fault.missing"
	link       fault = "fault.link"
	noFile     fault = "fault.no_file"
	unreadable fault = "fault.unreadable"
	heavy      fault = "fault.heavy"
	vast       fault = "fault.vast"
	noPicture  fault = "fault.no_picture"
	converted  fault = "fault.converted"
	stripped   fault = "fault.stripped"
	damaged    fault = "fault.damaged"
	fromLater  fault = "slip.later"
)

func (f fault) Error() string { return lang.Say("card." + string(f)) }

// Read returns the fox on the card in a file. A name that a fox may not have is left out. The error's text is for the player.
func Read(path string) (pet.Invitation, error) {
	info, err := os.Stat(path) // first, as opening a pipe would wait for a writer
	switch {
	case err != nil && strings.Contains(path, "://"):
		return pet.Invitation{}, link
	case errors.Is(err, fs.ErrNotExist):
		return pet.Invitation{}, missing
	case err != nil:
		return pet.Invitation{}, unreadable
	case !info.Mode().IsRegular():
		return pet.Invitation{}, noFile
	case info.Size() > mostBytes:
		return pet.Invitation{}, heavy
	}
	file, err := os.Open(path)
	if err != nil {
		return pet.Invitation{}, unreadable
	}
	defer file.Close()
	return decode(io.LimitReader(file, info.Size()))
}

func decode(file io.Reader) (pet.Invitation, error) {
	r := bufio.NewReaderSize(file, 16*longestText)
	if start, _ := r.Peek(12); !strings.HasPrefix(string(start), signature) {
		return pet.Invitation{}, notPNG(string(start))
	}
	_, _ = r.Discard(len(signature))
	found, err := texts(r)
	if err != nil {
		return pet.Invitation{}, err
	}
	written, has := found[codeKeyword]
	switch code, err := gene.Parse(written); {
	case !has:
		return pet.Invitation{}, stripped
	case errors.Is(err, gene.Slip{Kind: gene.FromLater}):
		return pet.Invitation{}, fromLater
	case err != nil:
		return pet.Invitation{}, damaged
	default:
		clean, _ := name.Clean(found[nameKeyword])
		return pet.Invitation{Code: code, Name: clean}, nil
	}
}

// notPNG tells from a file's first twelve bytes whether it may once have been a card.
func notPNG(start string) fault {
	begins := func(mark string) bool { return strings.HasPrefix(start, mark) }
	switch {
	case strings.HasPrefix(signature, start):
		return damaged
	case slices.ContainsFunc([]string{"\xFF\xD8\xFF", "GIF8", "BM", "II*\x00", "MM\x00*"}, begins), // JPEG, GIF, BMP and TIFF
		strings.HasSuffix(start, "WEBP"), strings.HasSuffix(start, "ftypavif"), strings.HasSuffix(start, "ftypheic"):
		return converted
	}
	return noPicture
}
