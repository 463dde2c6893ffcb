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
	all, from := snapshot{}, def.Unpacker{Rest: data}
	if from.Text() != stamp {
		return nil
	}
	for from.Rest != "" {
		key := from.Text()
		all[key] = from.Text()
	}
	return all
}

func outlineKey(file string) string { return "outline of " + file }

// node gives a value, or nil. Its positions have the names under which files are shown.
func (s snapshot) node(key string, shown func(file string) string) *def.Node {
	if s[key] == "" {
		return nil
	}
	from := def.Unpacker{Rest: s[key], Shown: shown, Named: func(pack string) *def.Node { return s.node(pack, shown) }}
	return from.Node()
}
