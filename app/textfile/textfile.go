// Package textfile turns the bytes of a file that a player may have edited into text.
package textfile

import (
	"bytes"
	"fmt"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// NotTextError is the number of the first line that is not text, as in a file saved in a
// Windows code page, or as UTF-16 with no byte order mark.
type NotTextError int

func (line NotTextError) Error() string {
	return fmt.Sprintf("line %d is not plain text in UTF-8; save the file as UTF-8", int(line))
}

// Decode reads UTF-8, or the UTF-16 that a byte order mark announces, and drops the mark.
// It leaves CRLF, which JSON and TOML allow. With a NotTextError it still returns the text, with
// U+FFFD for each bad byte, as those do no harm in a comment.
func Decode(file []byte) ([]byte, error) {
	text, _, _ := transform.Bytes(unicode.BOMOverride(transform.Nop), file) // bad UTF-16 becomes U+FFFD
	number := 0
	for line := range bytes.Lines(text) {
		if number++; !utf8.Valid(line) || bytes.IndexByte(line, 0) >= 0 {
			return bytes.ToValidUTF8(text, []byte("\uFFFD")), NotTextError(number)
		}
	}
	return text, nil
}
