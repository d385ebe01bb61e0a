package card

import (
	"bytes"
	"compress/zlib"
	"encoding/binary"
	"errors"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"foxling/pet/gene"
	"foxling/pet/name"
)

// testdata/first_release.png is a card as the first release with cards wrote it. It must never be made afresh.
const released, releasedCode, releasedName = "testdata/first_release.png", "J287J-XX9T6-ET3F0-CT6ET-3F15D", "Sir Reginald Fluffington"

var blank = func() []byte {
	var file bytes.Buffer
	_ = png.Encode(&file, image.NewGray(image.Rect(0, 0, 2, 2)))
	return file.Bytes()
}()

func before(chunks ...[]byte) []byte {
	return slices.Concat(blank[:headerEnd], slices.Concat(chunks...), blank[headerEnd:])
}

func after(chunks ...[]byte) []byte {
	end := len(blank) - len(chunk("IEND", ""))
	return slices.Concat(blank[:end], slices.Concat(chunks...), blank[end:])
}

func deflated(text string) string {
	var packed strings.Builder
	w := zlib.NewWriter(&packed)
	_, _ = w.Write([]byte(text))
	_ = w.Close()
	return packed.String()
}

// kinds are the ways in which tools write a text.
var kinds = map[string]func(keyword, text string) []byte{
	"tEXt":            func(k, text string) []byte { return chunk("tEXt", k+"\x00"+text) },
	"zTXt":            func(k, text string) []byte { return chunk("zTXt", k+"\x00\x00"+deflated(text)) },
	"iTXt":            func(k, text string) []byte { return chunk("iTXt", k+"\x00\x00\x00en\x00Name\x00"+text) },
	"compressed iTXt": func(k, text string) []byte { return chunk("iTXt", k+"\x00\x01\x00\x00\x00"+deflated(text)) },
}

var codeChunk = kinds["tEXt"](codeKeyword, releasedCode)

func mustHold(t *testing.T, what string, file []byte, name string) {
	t.Helper()
	if got, err := decode(bytes.NewReader(file)); err != nil || got.String() != releasedCode || got.Name != name {
		t.Errorf("%s gave %v, %q and error %v", what, got.Code, got.Name, err)
	}
}

func sized(width, height uint32) []byte {
	header := string(binary.BigEndian.AppendUint32(binary.BigEndian.AppendUint32(nil, width), height)) + "\x08\x00\x00\x00\x00"
	return slices.Concat([]byte(signature), chunk("IHDR", header), codeChunk, blank[headerEnd:])
}

func TestACardOfTheFirstReleaseBringsTheSameFox(t *testing.T) {
	got, err := Read(released)
	want := gene.Looks{Ears: "folded", Tail: "twin", Eyes: "almond", Iris: "amber", Fluff: "fringe", Pattern: "dipped", Tint: "rose"}
	if err != nil || got.String() != releasedCode || got.Name != releasedName || got.Stage != "grown" || got.Coat != "red" || got.Genes.Looks() != want {
		t.Errorf("got %q, %v, %+v, error %v", got.Name, got.Code, got.Genes.Looks(), err)
	}
}

func TestASignedPictureIsStillAPNGAndGivesBackItsFox(t *testing.T) {
	for _, name := range []string{"Maple", "Zoë", "小狐 🦊", "<b>{{.Name}}</b>"} {
		signed := Sign(blank, releasedCode, name)
		if _, err := png.Decode(bytes.NewReader(signed)); err != nil || bytes.LastIndex(signed, []byte("Foxling")) > bytes.Index(signed, []byte("IDAT")) {
			t.Errorf("the text of %q is not in front of a sound picture: %v", name, err)
		}
		mustHold(t, name, signed, name)
	}
}

func TestTextIsReadInEveryKindOfChunkBeforeOrAfterThePicture(t *testing.T) {
	for kind, write := range kinds {
		text := [][]byte{write("Comment", "hello"), write(nameKeyword, "小狐"), write(codeKeyword, releasedCode)}
		mustHold(t, kind, before(text...), "小狐")
		mustHold(t, kind+" at the end", after(text...), "小狐")
	}
	mustHold(t, "Latin-1", before(codeChunk, kinds["tEXt"](nameKeyword, "Zo\xEB")), "Zoë")
}

func TestABadNameIsLeftOutAndDoesNotSpoilTheCard(t *testing.T) {
	for _, bad := range []string{"", "a\nb", "\u202Egnp", strings.Repeat("a", 25), strings.Repeat("a", 1<<20)} {
		for kind, write := range kinds {
			mustHold(t, kind, before(write(nameKeyword, bad), codeChunk), "")
		}
	}
}

func TestEachFileThatBringsNoFoxHasItsReason(t *testing.T) {
	flipped := before(codeChunk)
	flipped[headerEnd+len(codeChunk)-1]++
	for what, c := range map[string]struct {
		file []byte
		want fault
	}{
		"no text":        {blank, stripped},
		"a JPEG":         {[]byte("\xFF\xD8\xFF\xE0\x00\x10JFIF\x00\x01\x01"), converted},
		"a WebP":         {[]byte("RIFF\x10\x00\x00\x00WEBPVP8 "), converted},
		"a letter":       {[]byte("Dear fox, how are you?"), noPicture},
		"too wide":       {sized(8001, 1), vast},
		"too tall":       {sized(1, 1<<31), vast},
		"no header":      {slices.Concat([]byte(signature), codeChunk, blank[headerEnd:]), damaged},
		"a bad checksum": {flipped, damaged},
		"a bad code":     {Sign(blank, "J287J", "Maple"), damaged},
	} {
		if _, err := decode(bytes.NewReader(c.file)); !errors.Is(err, c.want) || err.Error() == "" {
			t.Errorf("%s got %v", what, err)
		}
	}
	mustHold(t, "the largest", sized(8000, 8000), "")
	for _, f := range []fault{stripped, converted, damaged} {
		if !strings.Contains(f.Error(), "type that") || !strings.Contains(Unread("a.png", f).Text, "In the book") {
			t.Errorf("%q does not say to type the code, or where", f.Error())
		}
	}
}

func TestACardThatIsCutAnywhereIsDamaged(t *testing.T) {
	whole := Sign(blank, releasedCode, "Maple")
	for n := range whole {
		if _, err := decode(bytes.NewReader(whole[:n])); !errors.Is(err, damaged) {
			t.Fatalf("%d bytes got %v", n, err)
		}
	}
}

func TestOnlyAPlainFileOfAtMost20MBIsOpened(t *testing.T) {
	dir := t.TempDir()
	padded := func(name string, size int64) string {
		path := filepath.Join(dir, name)
		if err := errors.Join(os.WriteFile(path, before(codeChunk), 0o600), os.Truncate(path, size)); err != nil {
			t.Fatal(err)
		}
		return path
	}
	for path, want := range map[string]error{
		padded("full", 20_000_000): nil, padded("over", 20_000_001): heavy, dir: noFile, os.DevNull: noFile,
		filepath.Join(dir, "gone"): missing, "https://example.com/card.png": link,
	} {
		if _, err := Read(path); !errors.Is(err, want) {
			t.Errorf("%s got %v, want %v", path, err, want)
		}
	}
}

func TestReadingTakesLittleMemoryWhateverTheChunks(t *testing.T) {
	bomb := kinds["zTXt"](nameKeyword, strings.Repeat("a", 3<<20))
	file := before(bytes.Repeat(bomb, 500), bytes.Repeat(chunk("tEXt", ""), 300_000), kinds["tEXt"]("Comment", strings.Repeat("a", 4<<20)), codeChunk)
	var start, end runtime.MemStats
	runtime.ReadMemStats(&start)
	mustHold(t, "it", file, "")
	if runtime.ReadMemStats(&end); end.TotalAlloc-start.TotalAlloc > 3<<20 {
		t.Errorf("it took %d bytes", end.TotalAlloc-start.TotalAlloc)
	}
}

func TestEverySlipHasWordsOfItsOwnWithItsPlace(t *testing.T) {
	said := map[string]bool{"": true}
	for kind, want := range map[gene.SlipKind]string{
		gene.Empty: "", gene.NoCode: "", gene.Garbled: "", gene.FromLater: "", gene.TooShort: "12 of its 25", gene.TooLong: "12 characters",
		gene.Stranger: "2 of group 3", gene.Mistyped: "2 of group 3", gene.Swapped: "2 of group 3",
	} {
		words := SlipWords(gene.Slip{Kind: kind, At: 12})
		if said[words] || !strings.Contains(words, want) {
			t.Errorf("%s is %q", kind, words)
		}
		said[words] = true
	}
}

func mustBeFoxOrFault(t *testing.T, file []byte) {
	got, err := decode(bytes.NewReader(file))
	if err != nil {
		if f, is := errors.AsType[fault](err); !is || f.Error() == "" {
			t.Fatalf("%#v has no words", err)
		}
		return
	}
	if clean, _ := name.Clean(got.Name); clean != got.Name {
		t.Errorf("the name is %q", got.Name)
	}
	if again, err := gene.Parse(got.String()); err != nil || again != got.Code {
		t.Errorf("%v is no code: %v", got.Code, err)
	}
}

func FuzzAnyFileGivesAFoxOrAReason(f *testing.F) {
	f.Add(Sign(blank, releasedCode, "Maple"))
	f.Add(sized(8001, 1))
	for _, write := range kinds {
		f.Add(after(write(codeKeyword, releasedCode), write(nameKeyword, "小狐")))
	}
	f.Fuzz(mustBeFoxOrFault)
}

// The checksums are right here, so that what is inside the chunks is reached.
func FuzzAnyTextGivesAFoxOrAReason(f *testing.F) {
	f.Add(uint8(0), releasedCode, "Zo\xEB")
	f.Add(uint8(1), "\x00"+deflated(releasedCode), "\x00"+deflated("Maple"))
	f.Add(uint8(2), "\x00\x00\x00\x00"+releasedCode, "\x01\x00en\x00\x00"+deflated("小狐"))
	f.Fuzz(func(t *testing.T, which uint8, code, name string) {
		kind := [...]string{"tEXt", "zTXt", "iTXt"}[which%3]
		mustBeFoxOrFault(t, before(chunk(kind, codeKeyword+"\x00"+code), chunk(kind, nameKeyword+"\x00"+name)))
	})
}
