package builtin

import (
	"slices"

	"github.com/trestle18xx/trestle/interp/internal/game/component"
	"github.com/trestle18xx/trestle/interp/internal/game/state"
	"github.com/trestle18xx/trestle/interp/internal/lang/value"
)

var companyEffects = []Effect{
	{"elect", "Gives a company another president. One who lacks the president's certificate takes it, " +
		"for other certificates of the same total.", []Arg{
		arg("company: Company", "The company."),
		arg("president: Player", "The new president, or `nobody`."),
		arg("keep_certificates?: bool", "Whether to leave the certificates where they are."),
		arg("exchange?: list(Certificate)", "The certificates that they give for it. The default is their earliest."),
	}, func(w *World, a []value.Value) {
		w.elect(w.inRole(a[0], component.RoleCompany), a[1], value.AsBool(a[2]), value.Items(a[3]))
	}},
	{"set_price", "Puts a company's marker last in a cell. One that is already there keeps its place.", []Arg{
		arg("company: Company", "The company."),
		arg("cell: Cell", "The cell."),
	}, func(w *World, a []value.Value) {
		c, cell := w.charterOf(a[0]), Index(a[1])
		if int(c.Cell) != cell && !w.State.Entities[Index(a[0])].Closed {
			w.Note(Entry{Verb: priced, To: int16(Index(a[0])), From: c.Cell, Amount: w.Title.Cells[cell].Price})
			c.Cell, c.Arrival = int16(cell), w.arrival()
			w.raise(PriceMoved, a[0])
		}
	}},
	{"close", "Takes a company, a private or a player out of the game. Its cash or overdraft goes to the bank, its privates close, " +
		"and its trains, tokens, reservations and own certificates leave play. Certificates that it holds of others go to the pool.",
		[]Arg{arg(": Entity | list(Entity)", "What closes.")}, func(w *World, a []value.Value) {
			for _, v := range each(a[0]) {
				w.close(Index(v))
			}
		}},
	{"reopen", "Brings a closed company back with its certificates in the IPO, or a closed private back to the bank. " +
		"Its variables are left as they are.",
		[]Arg{arg(": Entity", "The company or private.")}, func(w *World, a []value.Value) { w.reopen(a[0]) }},
}

func (w *World) reopen(v value.Value) {
	s, entity := w.State, Index(v)
	if !s.Entities[entity].Closed {
		value.Failf("%s has not closed", w.Name(entity))
	}
	if w.Title.Privates.Has(entity) {
		s.Entities[entity].Closed, s.Entities[entity].Owner = false, component.Bank
		return
	}
	company := w.inRole(v, component.RoleCompany)
	s.Entities[company].Closed, *w.charter(company) = false, state.NewCharter(&w.Title.Entities[company], w.arrival())
}

func (w *World) elect(company int, president value.Value, keepCertificates bool, exchanged []value.Value) {
	player := w.receiver(president)
	if player != value.None {
		w.inRole(president, component.RolePlayer)
	}
	if current := &w.State.Entities[company].Owner; int(*current) != player {
		w.Note(Entry{Verb: elected, From: int16(company), To: int16(player), Amount: int(*current)})
		*current = int16(player)
	}
	top, issued := w.Certificate(company, 0)
	if !issued || keepCertificates || player == value.None || int(top.Holder) == player {
		return
	}
	if len(exchanged) == 0 {
		exchanged = w.earliest(company, player, int(top.Percent))
	}
	total := 0
	for _, v := range exchanged {
		cert := w.certificate(v)
		if of, _ := component.SplitCertificate(Index(v)); of != company || int(cert.Holder) != player {
			value.Failf("%s is not one of %s's certificates of %s", w.Describe(v), w.Name(player), w.Name(company))
		}
		total += int(cert.Percent)
		w.give(v, int(top.Holder))
	}
	if len(exchanged) == 0 {
		value.Failf("%s lacks the certificates to exchange for the presidency of %s: none of theirs come to exactly %d%%; "+
			"change its `shares`, or refuse the purchase", w.Name(player), w.Name(company), top.Percent)
	} else if total != int(top.Percent) {
		value.Failf("the certificates for the presidency of %s come to %d%%, not %d%%; they are those of `exchange`, "+
			"which the packs take from the point given_for_presidency", w.Name(company), total, top.Percent)
	}
	w.give(component.CertificateRef(company, 0), player)
}

// earliest finds the earliest of a holder's certificates that come to a percentage, or nil.
func (w *World) earliest(company, holder, percent int) []value.Value {
	ways := make([][]value.Value, percent+1) // the best way to make each sum, from the certificates after the one in hand
	ways[0] = []value.Value{}
	for _, cert := range slices.Backward(w.charter(company).Certificates) {
		for sum := percent; int(cert.Holder) == holder && cert.Percent > 0 && sum >= int(cert.Percent); sum-- {
			if rest := ways[sum-int(cert.Percent)]; rest != nil {
				ways[sum] = append([]value.Value{component.CertificateRef(company, int(cert.Number))}, rest...)
			}
		}
	}
	return ways[percent]
}

func (w *World) close(entity int) {
	s := w.State
	if entity < component.FirstPlayer {
		value.Failf("%s cannot close", w.Name(entity))
	}
	if s.Entities[entity].Closed {
		return
	}
	w.Note(Entry{Verb: closed, To: int16(entity)})
	for _, private := range w.privatesOf(entity).Items {
		w.close(Index(private))
	}
	if w.Title.Companies.Has(entity) {
		c := w.charter(entity)
		c.Cell = value.None
		for i := range c.Edit() {
			c.Certificates[i].Holder = value.None
		}
	}
	w.pay(component.Bank, entity, max(0, -s.Entities[entity].Cash), false)
	w.transfer(entity, component.Bank, "cash")
	w.transfer(entity, component.Pool, "certificates")
	w.transfer(entity, value.None, "trains")
	for _, token := range value.Items(w.tokensWhere(func(t state.Token) bool { return int(t.Company) == entity && t.Hex != value.None })) {
		w.changeToken(token, func(t *state.Token) { t.Hex = value.None })
	}
	w.release(func(r state.Reservation) bool { return r.By == entity })
	for i := w.Title.Companies.From; i < w.Title.Companies.To; i++ {
		if int(s.Entities[i].Owner) == entity {
			w.elect(i, value.Entity.Of(value.None), true, nil)
		}
	}
	s.Entities[entity].Closed, s.Entities[entity].Owner = true, value.None
	w.raise(Closed, value.Entity.Of(entity))
}
