package check

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"unicode"

	"github.com/trestle18xx/trestle/internal/filename"
)

// recordName is the file name for a playout. Titles with different names get different files.
func recordName(title string, seed int) string {
	var stem strings.Builder
	for _, r := range strings.ToLower(strings.Join(strings.Fields(title), " ")) {
		switch {
		case r == ' ':
			stem.WriteRune('_')
		case unicode.IsLetter(r) || unicode.IsNumber(r) || r == '+' || r == '-' && stem.Len() > 0:
			stem.WriteRune(r)
		default:
			fmt.Fprintf(&stem, "%%%x", string(r))
		}
	}
	return fmt.Sprintf("%s-seed-%d%s", &stem, seed, filename.JSON)
}

var savedSeed = regexp.MustCompile(`(?i)-seed-(\d+)(-\d+)?\.json$`)

// protectInputs refuses a run that could save a playout over a file that it reads.
func (o Options) protectInputs(units []unit, games []savedGame) error {
	if o.Playouts == 0 {
		return nil
	}
	var inputs Inputs
	folders := map[string]bool{o.Baseline: true}
	for _, dir := range o.Defs {
		folders[dir] = true
	}
	for _, u := range units {
		folders[u.Dir] = true
		inputs.Add(filepath.Join(u.Dir, u.name()))
	}
	if info, err := os.Stat(o.Baseline); err == nil && !info.IsDir() {
		inputs.Add(o.Baseline)
		folders[filepath.Dir(o.Baseline)] = true
	}
	for dir := range folders {
		inputs.AddFolder(dir)
	}
	for _, g := range games {
		inputs.Add(g.Path)
	}
	var outputs []string
	entries, _ := os.ReadDir(filepath.Clean(o.Save)) // a folder that is missing has nothing to lose
	for _, entry := range entries {
		if match := savedSeed.FindStringSubmatch(entry.Name()); match != nil {
			if seed, err := strconv.Atoi(match[1]); err == nil && seed <= o.Playouts {
				outputs = append(outputs, filepath.Join(o.Save, entry.Name()))
			}
		}
	}
	return inputs.CheckOutputs("--save", outputs...)
}

// save writes the games that a result's findings name. Written counts the names that the run has
// used, since titles of two folders can share one.
func (o Options) save(r *result, written map[string]int) {
	for i, f := range r.Findings {
		text, kept := r.Records[f.Record]
		if !kept {
			continue
		}
		path := filepath.Join(o.Save, f.Record)
		written[f.Record]++
		if n := written[f.Record]; n > 1 {
			path = fmt.Sprintf("%s-%d%s", filename.Trim(path, filename.JSON), n, filename.JSON)
		}
		err := os.MkdirAll(o.Save, 0o755)
		if err == nil {
			err = os.WriteFile(path, text, 0o644)
		}
		if err != nil {
			r.Unreadable = append(r.Unreadable, "saving a playout: "+err.Error())
			continue
		}
		r.Findings[i].Message += "; the game is saved as " + filepath.ToSlash(path)
		r.Findings[i].Record = filepath.ToSlash(path)
	}
}
