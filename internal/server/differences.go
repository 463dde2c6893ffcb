package server

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/trestle18xx/trestle/interp"
)

// differences says how the public facts of two positions differ.
func differences(before, after *interp.Game) (changes []string, err error) {
	was, err := factsOf(before)
	if err != nil {
		return nil, err
	}
	now, err := factsOf(after)
	if err != nil {
		return nil, err
	}
	all := maps.Clone(was)
	maps.Copy(all, now)
	for _, subject := range slices.Sorted(maps.Keys(all)) {
		if was[subject] != now[subject] {
			changes = append(changes, fmt.Sprintf("%s: %s, was %s", subject, cmp.Or(now[subject], "none"), cmp.Or(was[subject], "none")))
		}
	}
	return changes, nil
}

// facts gives the value of each subject, such as "Ann's cash", in words.
type facts map[string]string

func factsOf(game *interp.Game) (facts, error) {
	state, err := game.State()
	if err != nil {
		return nil, err
	}
	decider, err := game.Decider()
	if err != nil {
		return nil, err
	}
	components, names := game.Title().Components(), map[string]string{}
	money := components.Money
	for _, p := range game.Players() {
		names[p.ID] = p.Name
	}
	f := facts{"The bank's cash": money(state.Bank), "The phase": state.Phase, "The round": state.Round,
		"The player to move": names[decider]}
	for id, p := range state.Players {
		of := names[id] + "'s "
		f[of+"cash"], f[of+"debt"], f[of+"privates"] = money(p.Cash), money(p.Debt), strings.Join(p.Privates, ", ")
		for company, percent := range p.Shares {
			f[of+"holding of "+company] = fmt.Sprint(percent, "%")
		}
		if worth, over := state.Result[id]; over {
			f[of+"final worth"] = money(worth)
		}
	}
	for id, c := range state.Companies {
		of := id + "'s "
		f[of+"treasury"], f[of+"president"], f[of+"shares in the pool"] = money(c.Cash), names[c.President], fmt.Sprint(c.Pool, "%")
		f[of+"trains"], f[of+"tokens"], f[of+"own privates"] = strings.Join(c.Trains, ", "), strings.Join(c.Tokens, ", "),
			strings.Join(c.Privates, ", ")
		if c.Price != nil {
			f[of+"price"] = money(*c.Price)
		}
	}
	for hex, tile := range state.Tiles {
		f["The tile on "+hex] = tile
	}
	return f, nil
}

// showsMore reports whether one version of a position shows a player a variable or a move that another hides.
func showsMore(before, after *interp.Game, player string) (bool, error) {
	was, err := before.View(player)
	if err != nil || !was.Secrets() {
		return false, err
	}
	now, err := after.View(player)
	if err != nil {
		return false, err
	}
	var errs [3]error
	var whole, seen, shown interp.Position
	whole, errs[0] = before.Position()
	seen, errs[1] = was.Position()
	shown, errs[2] = now.Position()
	has := func(p interp.Position, n interp.Note) bool {
		return slices.ContainsFunc(p.Notes, func(o interp.Note) bool { return o.Name == n.Name && slices.Equal(o.Of, n.Of) })
	}
	log := now.Log()
	unveiled := func(l interp.Line) bool {
		return l.Secret && !slices.ContainsFunc(log, func(o interp.Line) bool { return o.Secret && o.Action == l.Action })
	}
	return !now.Secrets() || slices.ContainsFunc(was.Log(), unveiled) ||
		slices.ContainsFunc(whole.Notes, func(n interp.Note) bool { return has(shown, n) && !has(seen, n) }), cmp.Or(errs[:]...)
}
