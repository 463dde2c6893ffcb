package check

import (
	"fmt"
	"maps"
	"regexp"
	"slices"

	"github.com/trestle18xx/trestle/internal/cores"
	"github.com/trestle18xx/trestle/internal/isolate"
	"github.com/trestle18xx/trestle/interp"
)

// result is what a child found.
type result struct {
	Report
	// Records holds the games that findings name.
	Records map[string][]byte
	// Replayed lists the saved games that were of its titles.
	Replayed []string
}

// message goes from a child to its parent. Each is also a heartbeat, which restarts the cap on time.
type message struct {
	// File is what the child is working on. Open is 1 as that begins, and -1 as it ends.
	File   string
	Open   int
	Doing  string
	Result *result
}

var job = isolate.Job[unit, message]{Name: "check", Work: func(u unit, send func(message)) {
	r := child{u, send}.check()
	send(message{Result: &r})
}}

func init() { job.Serve() }

type child struct {
	unit
	send func(message)
}

// step is a piece of work, and the file to blame if it runs away.
type step struct {
	file string
	// title is the one that it is about, if there is one.
	title *interp.Definition
	work  func() result
}

func (c child) check() (r result) {
	var titles []*interp.Definition
	if c.Title != "" {
		c.run(&r, step{c.Title, nil, func() (loaded result) {
			var err error
			titles, err = c.Library().File(c.Folder(), c.Title)
			loaded.add(err)
			return loaded
		}})
		if len(titles) == 0 {
			return r
		}
	}
	var checks, games []step
	for _, d := range titles {
		checks = append(checks, step{c.Title, d, func() result { return c.title(d) }})
		if c.Playouts > 0 {
			games = append(games, step{c.Title, d, func() result { return c.playouts(d) }})
		}
		if len(c.Games) > 0 {
			games = append(games, step{c.Title, d, func() result { return c.replays(d) }})
		}
	}
	for _, file := range slices.Concat(c.Scenarios, c.Nearby) {
		if slices.Contains(c.Scenarios, file) || c.mentions(file, titles) {
			checks = append(checks, step{file, nil, func() result { return c.scenarios(file, titles) }})
		}
	}
	c.run(&r, checks...)
	for _, s := range games {
		c.run(&r, s)
	}
	return r
}

// run does some steps side by side, and joins their results in order.
func (c child) run(into *result, steps ...step) {
	for _, r := range cores.Map(len(steps), c.atOnce(), func(i int) result {
		c.send(message{File: steps[i].file, Open: 1, Doing: c.Shown(steps[i].file)})
		defer c.send(message{File: steps[i].file, Open: -1})
		r := steps[i].work()
		c.anchor(r.Findings, steps[i])
		return r
	}) {
		into.join(r.Report)
		into.Replayed = append(into.Replayed, r.Replayed...)
		if into.Records == nil {
			into.Records = map[string][]byte{}
		}
		maps.Copy(into.Records, r.Records)
	}
}

// atOnce is how many pieces of work may run side by side.
func (c child) atOnce() int {
	if c.Serial {
		return 1
	}
	return cores.Most
}

func (c child) title(d *interp.Definition) (r result) {
	r.add(d.Check())
	if r.Count(Error) == 0 && c.Playouts == 0 {
		if g := c.play(d, d.Setups()[0], 1, shortGame); g.failure != nil {
			f := g.finding(d)
			f.Message += "; --playouts 1 saves the game"
			r.Findings = append(r.Findings, f)
		}
	}
	if r.Count(Error) == 0 {
		r.Passed = []string{c.Shown(c.Title) + ": " + d.Info().Name}
	}
	return r
}

// compiles reports whether a title can be played in every setup. Why it cannot has been reported.
func compiles(d *interp.Definition) bool {
	return !slices.ContainsFunc(d.Setups(), func(s interp.Setup) bool {
		_, err := d.Title(s)
		return err != nil
	})
}

func (c child) scenarios(file string, titles []*interp.Definition) (r result) {
	outcomes, err := c.Library().Scenarios(c.Folder(), file, titles...)
	r.add(err)
	for _, o := range outcomes {
		r.add(o.Failures)
	}
	if err == nil && r.Findings == nil {
		r.Passed = []string{fmt.Sprintf("%s: %s", c.Shown(file), counted(len(outcomes), "scenario"))}
	}
	return r
}

var titleField = regexp.MustCompile(`title:\s*"([^"]+)"`)

// mentions judges by its text alone whether a scenario file tests one of some titles.
func (c child) mentions(file string, titles []*interp.Definition) bool {
	text, _ := c.Folder().Text(file) // one that cannot be read tests nothing
	return slices.ContainsFunc(titleField.FindAllStringSubmatch(text, -1), func(match []string) bool {
		return slices.ContainsFunc(titles, func(d *interp.Definition) bool { return d.IsNamed(match[1]) })
	})
}
