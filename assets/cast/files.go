package cast

import (
	"slices"
	"sync"

	"foxling/assets/vector"
)

// mostRead bounds the files that are kept read. A full den, with the fox's garments and a page of the book, must fit.
const mostRead = 72

type readFile struct {
	kind   Kind
	id     string
	puppet *vector.Puppet // nil if there is no such file
}

var read struct {
	sync.Mutex
	files []readFile // the one used last comes last
}

// Forget drops the files that were kept read. Each is read again when it is next shown.
func Forget() {
	read.Lock()
	defer read.Unlock()
	read.files = nil
}

func (d Drawing) puppet() *vector.Puppet {
	read.Lock()
	defer read.Unlock()
	file := readFile{kind: d.Kind, id: d.ID}
	if i := slices.IndexFunc(read.files, func(f readFile) bool { return f.kind == d.Kind && f.id == d.ID }); i >= 0 {
		file = read.files[i]
		read.files = slices.Delete(read.files, i, i+1)
	} else {
		file.puppet, _ = d.load() // a test finds the faults
	}
	read.files = append(slices.Delete(read.files, 0, max(len(read.files)+1-mostRead, 0)), file)
	return file.puppet
}

func (d Drawing) load() (*vector.Puppet, error) {
	svg, err := art.ReadFile("art/" + string(d.Kind) + "/" + d.ID + ".svg")
	if err != nil {
		return nil, err
	}
	return vector.NewPuppet(svg)
}
