package interp

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"io"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/trestle18xx/trestle/interp/internal/game/state"
	"github.com/trestle18xx/trestle/interp/internal/lang/def"
)

// RecordFormat is the format of a new game's record, and the newest that ReadRecord takes.
// A game of format 1 was played under the rules of the first release.
const RecordFormat = 2

// Record is a game in the format of 18xx.games: its title, its settings and its actions.
type Record struct {
	ID       LooseID        `json:"id,omitempty"`
	Title    ID             `json:"title"`
	Players  []RecordPlayer `json:"players"`
	Settings Settings       `json:"settings"`
	// Status is "finished" or "active".
	Status string `json:"status,omitempty"`
	// Result gives the final worth of each player, by id or by name.
	Result    map[ID]Number `json:"result"`
	EndReason string        `json:"game_end_reason,omitempty"`
	// ManuallyEnded is how some records of 18xx.games say that the players ended the game.
	ManuallyEnded bool `json:"manually_ended,omitempty"`
	// Trestle is nil in a record from 18xx.games.
	Trestle *Origin `json:"trestle,omitempty"`
	// Actions are those that survive undo, in order.
	Actions []Action `json:"actions"`
}

// RecordPlayer is one seat, as a Record writes it.
type RecordPlayer struct {
	ID   LooseID `json:"id"`
	Name ID      `json:"name"`
}

// Settings are the choices made when the game was created.
type Settings struct {
	// Seed decides any random set-up; see [Record.Seed]. Options has the ids of the title's options.
	Seed    LooseID `json:"seed,omitempty"`
	Options []ID    `json:"optional_rules"`
	// Pin names the frozen version of 18xx.games on which the game was played, if any.
	Pin ID `json:"pin,omitempty"`
	// ImpliedPasses says that the record leaves out its passes, and may declare revenues.
	ImpliedPasses bool `json:"implied_passes,omitempty"`
	// Corrections says that the game takes a referee's; see [Correction].
	Corrections bool `json:"corrections,omitempty"`
}

// Origin is what Trestle adds to the records that it writes.
type Origin struct {
	// Format is at most [RecordFormat], and Digest is the [Definition.Digest] of the title that was played.
	Format int    `json:"format"`
	Digest string `json:"digest"`
	// UncheckedRevenue says that the game holds revenues without routes, taken from an older record.
	UncheckedRevenue bool `json:"unchecked_revenue,omitempty"`
}

// UnmarshalJSON takes the format as any other Number.
func (o *Origin) UnmarshalJSON(data []byte) error {
	type fields Origin
	written := struct {
		*fields
		Format Number `json:"format"`
	}{fields: (*fields)(o)}
	err := json.Unmarshal(data, &written)
	o.Format = int(written.Format)
	return err
}

// FromFirstRelease reports whether the game was played under the rules of Trestle's first release.
func (r *Record) FromFirstRelease() bool { return r.Trestle != nil && r.Trestle.Format < 2 }

var digitRun = regexp.MustCompile(`[0-9]+`)

// Seed is the seed of the game's random draws. Unless Trestle wrote the record, it is reduced to the range of the site's generator.
func (r *Record) Seed() int64 {
	const modulus = state.SiteSeeds
	if long, err := strconv.ParseInt(string(r.Settings.Seed), 10, 64); err == nil && long >= modulus && r.Trestle.Format > 1 {
		return long
	}
	text := string(cmp.Or(r.Settings.Seed, r.ID))
	var seed int64
	for _, digit := range digitRun.FindString(text) {
		seed = (seed*10 + int64(digit-'0')) % modulus
	}
	if strings.HasPrefix(string(r.Settings.Seed), "-") {
		return (modulus - seed) % modulus
	}
	return seed
}

// Write writes the record as JSON, with one action on a line.
func (r *Record) Write(to io.Writer) error {
	envelope := *r
	envelope.Actions = []Action{}
	head, err := marshal(envelope)
	if err != nil {
		return err
	}
	out := bytes.TrimSuffix(head, []byte("]}"))
	for i, a := range r.Actions {
		line, err := a.MarshalJSON()
		if err != nil {
			return err
		}
		if i > 0 {
			out = append(out, ',')
		}
		out = append(append(out, '\n'), line...)
	}
	_, err = to.Write(append(out, "\n]}\n"...))
	return err
}

// Record writes the game down. The record is the caller's own.
func (g *Game) Record() (*Record, error) {
	if g.play.Forked() {
		return nil, errors.New("a fork of a game has no record")
	}
	d := g.title.definition
	options := slices.DeleteFunc(g.title.Setup().Options, func(id string) bool { return id == def.FirstRelease }) // the format says that
	people := g.Players()[:g.play.World.Title.People]
	r := &Record{
		Title: ID(d.def.RecordName), Status: "active", Result: map[ID]Number{}, Actions: g.recordedActions(),
		Settings: Settings{Seed: LooseID(strconv.FormatInt(g.play.Seed, 10)), Options: each(options, asID[string, ID])},
		Players:  each(people, func(p Player) RecordPlayer { return RecordPlayer{LooseID(p.ID), ID(p.Name)} }),
		Trestle:  &Origin{Format: g.title.recordFormat(), Digest: d.Digest(), UncheckedRevenue: len(g.play.Claims) > 0},
	}
	r.Settings.Corrections = g.Refereed()
	if !g.Over() {
		return r, nil
	}
	r.Status, r.EndReason = "finished", g.EndReason()
	return r, publicError(g.play.Inspect(func() {
		for id, worth := range g.result() {
			r.Result[ID(id)] = Number(worth)
		}
	}))
}

func (g *Game) recordedActions() (all []Action) {
	isNote := func(a Action) bool { return a.IsNote() }
	for at := range g.play.History {
		a := publicAction(g.play.Played(at).Clone())
		if a.IsNote() && a.Message == "" { // a standing order is not kept whole, so only its moves are written
			all = append(all, slices.DeleteFunc(a.AutoActions, isNote)...)
		} else {
			all = append(all, a)
		}
	}
	for i := range all {
		a := &all[i]
		a.ID, a.Round = Number(i+1), ""
		a.AutoActions = slices.DeleteFunc(a.AutoActions, isNote)
		for j := range a.AutoActions {
			a.AutoActions[j].AutoActions = nil // only format 1 has them, and they were never played
		}
	}
	return all
}
