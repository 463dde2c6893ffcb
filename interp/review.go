package interp

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/trestle18xx/trestle/interp/internal/game/play"
	"github.com/trestle18xx/trestle/interp/internal/lang/def"
)

// Remark is something about a record that whoever replays it should know.
type Remark struct {
	// Code is the kind of remark: one of the Remark constants.
	Code string `json:"code"`
	Says string `json:"says"`
	// Finding says that the record does not fit its game. Otherwise the remark is a notice.
	Finding bool `json:"finding"`
}

// The codes of remarks.
const (
	// RemarkDropped is for a part of the record that was left out.
	RemarkDropped = "dropped"
	// RemarkVersion is for a record that was played under other rules.
	RemarkVersion = "version"
	// RemarkRevenue is for revenues whose routes are unknown.
	RemarkRevenue = "revenue"
	// RemarkEnding is for a result, an ending or a status that does not fit.
	RemarkEnding = "ending"
	// RemarkSite is for a game with `site_rules` that 18xx.games would not load.
	RemarkSite = "site"
)

// Review compares a record with the game that all its actions have made.
func (g *Game) Review(r *Record) []Remark {
	if r == nil {
		return nil
	}
	return slices.Concat(g.reviewSetup(r), g.reviewClaims(), g.reviewEnding(r), g.reviewForSite(r))
}

// Review is [Game.Review] for as much of the record as has been replayed.
func (r *Replay) Review() []Remark {
	if r.next == len(r.record.Actions) {
		return r.Game.Review(r.record)
	}
	return slices.Concat(r.Game.reviewSetup(r.record), r.Game.reviewClaims())
}

// Disputes says how the result, the ending or the status that a record states differs from the game's.
// It is empty if they agree, or the record states none.
func (g *Game) Disputes(r *Record) string {
	var found []string
	if r != nil {
		for _, remark := range g.reviewEnding(r) {
			if remark.Finding {
				found = append(found, remark.Says)
			}
		}
	}
	return strings.Join(found, "; ")
}

type remarks []Remark

func (all *remarks) add(code string, finding bool, format string, args ...any) {
	*all = append(*all, Remark{code, fmt.Sprintf(format, args...), finding})
}

func (g *Game) reviewSetup(r *Record) (all remarks) {
	d := g.title.definition
	_, dropped := d.statedSetup(r)
	for _, why := range dropped {
		all.add(RemarkDropped, false, "an option of the record is left out: %s", why)
	}
	if i := slices.IndexFunc(r.Actions, func(a Action) bool { return a.Nests() }); i >= 0 && r.FromFirstRelease() {
		all.add(RemarkDropped, false, "action %d has automatic actions inside automatic actions, which were never played", r.Actions[i].ID)
	}
	switch {
	case r.Settings.Pin != "":
		all.add(RemarkVersion, false, "the game was played on an older version of 18xx.games (%s), whose rules may differ", r.Settings.Pin)
	case r.Trestle == nil || r.Trestle.Digest == "" || r.Trestle.Digest == d.Digest():
	case !d.IsNamed(string(r.Title)):
		all.add(RemarkVersion, false, "the record is of %s, and is played here under %s", r.Title, d.def.Name)
	case r.FromFirstRelease():
		// Every title's digest has changed since then, so an edit cannot be told from that.
		all.add(RemarkVersion, false, "the record was played on another version of %s, in the first release; "+
			"the rules of that release are kept, but not any that were edited since", d.def.Name)
	default:
		all.add(RemarkVersion, true, "the record was played on another version of %s, so the game may go differently here", d.def.Name)
	}
	return all
}

func (g *Game) reviewClaims() (all remarks) {
	const mostNamed = 10
	var ids []string
	for _, c := range g.play.Claims {
		if c.Excess == "" {
			ids = append(ids, strconv.Itoa(int(c.Action)))
		} else if len(all) < mostNamed {
			all.add(RemarkRevenue, true, "action %d has a revenue that could not be earned: %s", c.Action, c.Excess)
		}
	}
	if len(ids) > mostNamed {
		ids = append(ids[:mostNamed], fmt.Sprintf("and %d more", len(ids)-mostNamed))
	}
	if ids != nil {
		all.add(RemarkRevenue, false, "some revenues have no route that could be rebuilt, "+
			"and are only known to be within the best run (action %s)", strings.Join(ids, ", "))
	}
	return all
}

func (g *Game) reviewEnding(r *Record) (all remarks) {
	stated := r.EndReason
	if stated == "dnf" { // the site's word
		stated = "turn_limit"
	} else if stated == "" && r.ManuallyEnded {
		stated = play.EndedByHand
	}
	switch active := r.Status == "active"; {
	case !g.Over() && len(r.Result) > 0:
		all.add(RemarkEnding, true, "the record has a result, but the game is not over: %s", g.play.Waiting())
	case !g.Over() && (r.Status == "finished" || r.Status == "archived"):
		all.add(RemarkEnding, true, "the record is marked %s, but the game is not over: %s", r.Status, g.play.Waiting())
	case !g.Over() && stated != "" && !active:
		all.add(RemarkEnding, true, "the record says that the game ended (%s), but it is not over: %s", stated, g.play.Waiting())
	case !g.Over():
	case active: // the site's own summary can lag behind its actions
		all.add(RemarkEnding, r.Trestle != nil, "the record is marked active, but the game is over (%s)", g.EndReason())
	case stated != "" && stated != g.EndReason():
		all.add(RemarkEnding, true, "the game ends for the reason %s, not %s as the record says", g.EndReason(), stated)
	}
	if g.Over() && len(r.Result) > 0 {
		if differences := g.resultDifferences(r); differences != nil {
			all.add(RemarkEnding, true, "the result differs from the record's: %s", strings.Join(differences, "; "))
		}
	}
	return all
}

func (g *Game) resultDifferences(r *Record) (differences []string) {
	state, err := g.State()
	if err != nil {
		return []string{err.Error()}
	}
	unclaimed := maps.Clone(r.Result)
	for _, p := range g.Players() {
		key := ID(p.ID)
		if _, byID := r.Result[key]; !byID {
			key = ID(p.Name)
		}
		recorded, stated := r.Result[key]
		delete(unclaimed, key)
		switch worth, scored := state.Result[p.ID]; {
		case scored && !stated:
			differences = append(differences, fmt.Sprintf("%s has %d, and is not in it", p.Name, worth))
		case scored && worth != int(recorded):
			differences = append(differences, fmt.Sprintf("%s has %d, not %d", p.Name, worth, recorded))
		}
	}
	for _, id := range slices.Sorted(maps.Keys(unclaimed)) {
		differences = append(differences, fmt.Sprintf("%.60q is no player", id))
	}
	return differences
}

// reviewForSite replays a game of the first release under today's `site_rules`, which are closer to the site's.
func (g *Game) reviewForSite(r *Record) (all remarks) {
	s := g.title.Setup()
	first := slices.Index(s.Options, def.FirstRelease)
	if first < 0 || !slices.Contains(s.Options, def.SiteRules) {
		return nil
	}
	s.Options = slices.Delete(s.Options, first, first+1)
	t, err := g.title.definition.Title(s)
	if err != nil {
		return nil
	}
	replay, err := t.ReplayAnyway(r)
	if err == nil {
		err = replay.Through(len(r.Actions))
	}
	if err != nil {
		all.add(RemarkSite, true, "the game has site_rules, but would not load on 18xx.games, whose rules refuse %v", err)
	}
	return all
}
