package load

import (
	_ "embed" // for the snapshot
	"hash/crc32"
	"io"
	"io/fs"
	"slices"
	"strconv"
	"sync"

	"github.com/trestle18xx/trestle/internal/filename"
	"github.com/trestle18xx/trestle/interp/internal/diag"
	"github.com/trestle18xx/trestle/interp/internal/lang/def"
)

// snapshot holds what CUE makes of the built-in files, which is most of the work of any load. Its keys are packs, as in
// "lib.core", title files, and their outlines. TestTheSnapshotIsFresh writes it. Whatever it lacks is evaluated.
type snapshot map[string]string

//go:generate go test . -run TheSnapshotIsFresh -update
//go:embed snapshot.bin
var snapshotFile string

var builtInSnapshot = sync.OnceValue(func() snapshot { return readSnapshot(snapshotFile, stampOf(BuiltIn.FS)) })

// stampOf changes with any edit of a folder's titles or packs.
func stampOf(files fs.FS) string {
	sum, buffer := crc32.NewIEEE(), make([]byte, 4<<10)
	for _, name := range slices.Concat(filename.Titles(files), filename.Packs(files)) {
		if file, err := files.Open(name); err == nil {
			_, _ = io.WriteString(sum, name)
			_, _ = io.CopyBuffer(sum, file, buffer) // a failure changes the stamp
			_ = file.Close()
		}
	}
	return strconv.Itoa(int(sum.Sum32()))
}

// readSnapshot gives an empty one if the files have been edited since it was written.
func readSnapshot(data, stamp string) snapshot {
	all, r := snapshot{}, snapshotReader{rest: data}
	if r.text() != stamp {
		return nil
	}
	for r.rest != "" {
		key := r.text()
		all[key] = r.text()
	}
	return all
}

func outlineKey(file string) string { return "outline of " + file }

// node gives a value, or nil. Its positions have the names under which files are shown.
func (s snapshot) node(key string, shown func(file string) string) *def.Node {
	if s[key] == "" {
		return nil
	}
	return (&snapshotReader{of: s, shown: shown, rest: s[key]}).node()
}

// A node is written as its place in nodeKinds, its position, and then its text, its items or its fields. A pack that another
// key holds is written as a kind past those, its position and the key.
var nodeKinds = []def.Kind{def.Struct, def.List, def.String, def.Int, def.Bool}

type snapshotReader struct {
	of    snapshot
	shown func(file string) string
	rest  string
	last  diag.Pos
}

// number reads seven bits from each byte, up to one whose top bit is clear.
func (r *snapshotReader) number() (n int) {
	for shift := 0; ; shift += 7 {
		b := r.rest[0]
		r.rest, n = r.rest[1:], n|int(b&0x7f)<<shift
		if b < 0x80 {
			return n
		}
	}
}

func (r *snapshotReader) text() (text string) {
	size := r.number()
	text, r.rest = r.rest[:size], r.rest[size:]
	return text
}

// pos reads how many lines lie since the last position, or 0 and a file and a line, and then a column. So an edit changes few bytes.
func (r *snapshotReader) pos() diag.Pos {
	if step := r.number(); step > 0 {
		r.last.Line += step - 1
	} else {
		r.last.File = r.shown(r.text())
		r.last.Line = r.number()
	}
	r.last.Column = r.number()
	return r.last
}

func (r *snapshotReader) node() *def.Node {
	kind, pos := r.number(), r.pos()
	if kind == len(nodeKinds) {
		pack := r.of.node(r.text(), r.shown)
		pack.Pos = pos
		return pack
	}
	n := &def.Node{Kind: nodeKinds[kind], Pos: pos}
	switch n.Kind {
	case def.Struct:
		size := r.number()
		n.Fields = slices.Grow(n.Fields, size)
		for range size {
			n.Fields = append(n.Fields, def.Field{Key: r.text(), Pos: r.pos(), Value: r.node()})
		}
	case def.List:
		size := r.number()
		n.Items = slices.Grow(n.Items, size)
		for range size {
			n.Items = append(n.Items, r.node())
		}
	default:
		n.Text = r.text()
	}
	return n
}
