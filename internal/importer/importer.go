// Package importer turns a game of 18xx Maker into a title on the standard packs.
//
// A Maker file describes a drawing, so much has to be inferred. Whatever the title says that the file does not, and
// whatever the file says that the title does not, is in the [Report].
package importer

import (
	"cmp"
	"errors"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing/fstest"

	"github.com/trestle18xx/trestle/internal/starter"
	"github.com/trestle18xx/trestle/interp"
)

// Options are the designer's choices. All can be left empty.
type Options struct {
	// Name takes the place of the file's title, and Untitled is the name for a game that has none.
	Name, Untitled string
	// Map is the name or the number, from 1, of one of several maps.
	Map string
}

// Title is an imported game.
type Title struct {
	Name   string
	File   starter.File
	Report Report
	// Findings are what `validate` says of the file.
	Findings interp.Diagnostics
}

type importer struct {
	root                       *node
	assumed, unwritten, unread notes
	looks                      map[string]bool

	name        string
	packs       []string
	constants   []field // figures of the packs that the game changes
	setup       setup
	market      market
	board       board
	tiles       []tile
	labelColors map[string]int // the first colour of tile that has each label
	trains      []*train
	phases      []*phase
	companies   []*company
	privates    []*private
	waivers     []waiver

	tileIDs, trainIDs, phaseIDs, companyIDs, privateIDs ids
}

// Import reads a Maker file. It refuses only what is no such file, or is past a limit.
func Import(data []byte, options Options) (Title, error) {
	root, err := parse(data)
	if err != nil {
		return Title{}, err
	}
	if err := checkIsGame(root); err != nil {
		return Title{}, err
	}
	im := &importer{root: root, looks: map[string]bool{}}
	layers, err := im.chooseMap(options.Map)
	if err != nil {
		return Title{}, err
	}
	im.chooseName(options)
	im.readSetup()
	im.readMarket()
	im.readTiles()
	if err := im.readBoard(layers); err != nil {
		return Title{}, err
	}
	im.readTrains()
	im.readPhases()
	im.readCompanies()
	im.standInBoard()
	im.readPrivates()
	im.readHolders()
	im.readProse()
	im.sweep(root)
	return im.finish()
}

func checkIsGame(root *node) error {
	switch {
	case root.get("actions") != nil:
		return errors.New("it is the record of a game that was played, and not a game of 18xx Maker; `trestle replay` reads it")
	case !root.get("info").is(object) && root.get("map", "trains", "companies", "stock") == nil:
		return errors.New("it is not a game of 18xx Maker, which is a JSON object with `info`, `map`, `trains` and so on")
	}
	return nil
}

// chooseName never gives a name that finds a built-in title, whose records this one could not replay, unless it is asked for.
func (im *importer) chooseName(options Options) {
	given := im.root.get("info").get("title").text()
	if options.Name != "" {
		im.name = options.Name
		return
	}
	for _, name := range []string{given, options.Untitled, "Untitled"} {
		letters := []rune(strings.NewReplacer("/", "-", `\`, "-").Replace(name))
		if im.name = strings.TrimSpace(string(letters[:min(len(letters), 48)])); starter.CheckName(im.name) == nil {
			break
		}
	}
	if _, err := (interp.Library{}).Find(im.name); !errors.Is(err, interp.ErrNoTitle) {
		im.name += " (imported)"
		im.assume("", "Trestle has a title of this name, so this one is called %q. `--name` chooses another.", im.name)
	} else if im.name != given {
		im.assume("", "The game is called %q. `--name` chooses another name.", im.name)
	}
}

func (im *importer) use(packs ...string) { im.packs = appendNew(im.packs, packs...) }

type waiver struct {
	code  string
	about []string
}

var waivable = regexp.MustCompile(`^(.*) \(waive as (".*?")\)`)

// finish writes the title and checks it. A server offers no title that has errors, so those that do not stop play are waived,
// and listed.
func (im *importer) finish() (Title, error) {
	title, err := im.check()
	for _, d := range title.Findings {
		parts := waivable.FindStringSubmatch(d.Message)
		if d.Severity != interp.SeverityError || parts == nil {
			continue
		}
		about, _ := strconv.Unquote(parts[2])
		i := slices.IndexFunc(im.waivers, func(w waiver) bool { return w.code == d.Code })
		if i < 0 {
			i, im.waivers = len(im.waivers), append(im.waivers, waiver{code: d.Code})
		}
		im.waivers[i].about = appendNew(im.waivers[i].about, about)
		if d.Code == "no-home" {
			im.toWrite(about, "It has no home, though others do. The check for that is waived.")
		} else {
			im.toWrite("", "Waived until it is put right: %s.", parts[1])
		}
	}
	if len(im.waivers) > 0 {
		return im.check()
	}
	return title, err
}

func (im *importer) check() (Title, error) {
	title := Title{Name: im.name, Report: im.report()}
	text, err := im.write(title.Report)
	if err != nil {
		return title, err
	}
	title.File = starter.File{Path: cmp.Or(starter.Stem(im.name), "title") + ".cue", Text: text}
	loaded, err := interp.Library{}.File(interp.Folder{FS: fstest.MapFS{title.File.Path: {Data: text}}}, title.File.Path)
	if errors.As(err, &title.Findings) {
		return title, nil
	} else if err == nil {
		title.Findings = loaded[0].Check()
	}
	return title, err
}
