package score

import (
	"bytes"
	"encoding/binary"
	"flag"
	"io/fs"
	"maps"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

var wavFolder = flag.String("wav", "", "write each cue that is tested to this folder, to listen to")

func allCues() []Cue {
	var cues []Cue
	for _, area := range areas() {
		pieces, _ := readArea(area) // TestEveryScoreParses reports a broken file
		for _, name := range slices.Sorted(maps.Keys(pieces)) {
			cues = append(cues, Cue(area+"/"+name))
		}
	}
	slices.Sort(cues)
	return cues
}

func areas() []string {
	names, _ := fs.Glob(files, "*"+suffix) // Only a malformed pattern fails.
	for i, name := range names {
		names[i] = strings.TrimSuffix(name, suffix)
	}
	return names
}

func TestEveryScoreParses(t *testing.T) {
	for _, area := range areas() {
		if _, err := readArea(area); err != nil {
			t.Error(err)
		}
	}
}

func TestTheToyHasAllItsSounds(t *testing.T) {
	cues := allCues()
	for name := range strings.FieldsSeq("move press refuse hatch call poop meal cheer clean rain sun night wake death") {
		if !slices.Contains(cues, Cue("toy/"+name)) {
			t.Errorf("toy/%s is missing", name)
		}
	}
}

func TestAnUnknownCueIsAnError(t *testing.T) {
	for _, cue := range []Cue{"", "toy", "toy/tuba", "attic/press"} {
		if _, err := Render(cue); err == nil || !strings.Contains(err.Error(), string(cue)) {
			t.Errorf("Render(%q) gave %v", cue, err)
		}
	}
}

func TestEveryCueIsAudibleAndNeitherClipsNorClicks(t *testing.T) {
	for _, cue := range allCues() {
		t.Run(string(cue), func(t *testing.T) {
			t.Parallel()
			p, err := Find(cue)
			if err != nil {
				t.Fatal(err)
			}
			clip := p.render()
			if *wavFolder != "" {
				writeWAV(t, cue, clip)
			}
			checkClip(t, clip, p.loop)
		})
	}
}

func checkClip(t *testing.T, clip Clip, loop bool) {
	t.Helper()
	if top := max(slices.Max(clip), -slices.Min(clip)); float64(top) > 0.91*math.MaxInt16 {
		t.Errorf("the peak is %d", top)
	}
	var loudest float64
	for part := range slices.Chunk(clip, Rate/50) {
		loudest = max(loudest, rms(part))
	}
	if loudest < 0.01 {
		t.Errorf("the loudest moment is only %.4f", loudest)
	}
	first, last := float64(clip[0]), float64(clip[len(clip)-1])
	if !loop {
		if first != 0 || last != 0 {
			t.Errorf("it starts at %g and ends at %g", first, last)
		}
		return
	}
	beside := max(steepest(clip[:64]), steepest(clip[len(clip)-64:]))
	if jump := math.Abs(first - last); jump > 1.5*beside+2 {
		t.Errorf("the seam jumps by %g, and the samples beside it by %g at most", jump, beside)
	}
}

func steepest(clip Clip) float64 {
	var most float64
	for i := 1; i < len(clip); i++ {
		most = max(most, math.Abs(float64(clip[i])-float64(clip[i-1])))
	}
	return most
}

func rms(clip Clip) float64 {
	var sum float64
	for _, x := range clip {
		sum += float64(x) * float64(x)
	}
	return math.Sqrt(sum/float64(len(clip))) / math.MaxInt16
}

func writeWAV(t *testing.T, cue Cue, clip Clip) {
	t.Helper()
	size := uint32(2 * len(clip))
	var file bytes.Buffer
	for _, field := range []any{
		[]byte("RIFF"), 36 + size, []byte("WAVEfmt "), uint32(16), []uint16{1, 1},
		[]uint32{Rate, 2 * Rate}, []uint16{2, 16}, []byte("data"), size, []int16(clip),
	} {
		if err := binary.Write(&file, binary.LittleEndian, field); err != nil {
			t.Fatal(err)
		}
	}
	name := strings.ReplaceAll(string(cue), "/", "-") + ".wav"
	if err := os.WriteFile(filepath.Join(*wavFolder, name), file.Bytes(), 0o644); err != nil {
		t.Fatal(err)
	}
}

func BenchmarkRender(b *testing.B) {
	for _, cue := range allCues() {
		b.Run(string(cue), func(b *testing.B) {
			for b.Loop() {
				if _, err := Render(cue); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
