package builtin

import (
	"slices"

	"github.com/trestle18xx/trestle/interp/internal/game/component"
	"github.com/trestle18xx/trestle/interp/internal/game/state"
	"github.com/trestle18xx/trestle/interp/internal/lang/value"
)

const largestPayment = 1_000_000_000

var assetEffects = []Effect{
	{"pay", "Moves money. The bank always pays in full, and breaks if it had too little. It is an error if others have too little.", []Arg{
		arg("from: Entity | list(Entity)", "Who pays. Of several, each pays all it has before the next pays anything."),
		arg("to: Entity", "Who is paid."),
		arg("amount: int", "How much."),
		arg("overdraw?: bool", "Whether the last payer pays in full even so, which leaves their cash below 0."),
	}, func(w *World, a []value.Value) {
		w.payInOrder(each(a[0]), Index(a[1]), value.AsInt(a[2]), value.AsBool(a[3]))
	}},
	{"print_money", "Gives someone money from outside the game, which leaves the bank as it is.", []Arg{
		arg("to: Entity", "Who gets it."),
		arg("amount: int", "How much."),
	}, func(w *World, a []value.Value) {
		to, amount := Index(a[0]), value.AsInt(a[1])
		checkPayment(amount)
		w.State.Entities[component.Bank].Cash += amount
		w.State.Printed += amount
		w.pay(component.Bank, to, amount, false)
	}},
	{"give", "Moves certificates, privates, trains or tokens, with no payment. A token stays where it is on the map.", []Arg{
		arg("what: Certificate | Private | Train | Token | list(Certificate) | list(Private) | list(Train) | list(Token)",
			"What changes hands, in order."),
		arg("to: Entity", "Who gets it. What goes to `nobody` leaves play."),
		arg("first?: bool", "Whether trains or certificates go before all that the receiver has, as on top of the depot."),
	}, func(w *World, a []value.Value) {
		for _, thing := range each(a[0]) {
			w.give(thing, w.receiver(a[1]))
		}
		if value.AsBool(a[2]) {
			for _, thing := range slices.Backward(each(a[0])) {
				w.putFirst(thing)
			}
		}
	}},
	{"transfer", "Moves everything of some sorts that one entity has to another.", []Arg{
		arg("from: Entity", "Who has it."),
		arg("to: Entity", "Who gets it."),
		arg("assets: list(string)", "Any of 'cash', 'certificates', 'privates', 'trains' and 'tokens'."),
	}, func(w *World, a []value.Value) {
		for _, asset := range value.Items(a[2]) {
			w.transfer(Index(a[0]), w.receiver(a[1]), value.AsString(asset))
		}
	}},
	{"flip_train", "Turns a train card to another side.", []Arg{
		arg("train: Train", "The card."),
		arg("side: TrainType", "The side."),
	}, func(w *World, a []value.Value) {
		t := w.train(a[0])
		if w.Title.Types[Index(a[1])].Card != int(t.Card) {
			value.Failf("%s has no side %s", w.Describe(a[0]), w.Describe(a[1]))
		}
		t.Side = int16(Index(a[1]))
	}},
	{"start_phase", "Starts a phase.", []Arg{arg(": Phase", "The phase.")}, func(w *World, a []value.Value) {
		w.State.Phase = Index(a[0])
		w.Note(Entry{Verb: phaseBegan, What: a[0].(value.Ref)})
		w.raise(PhaseStarted, nil)
	}},
	{"log", "Adds a line to the game's log.", []Arg{arg(": string", "The line.")}, func(w *World, a []value.Value) {
		w.Say(said, 0, value.AsString(a[0]))
	}},
}

func (w *World) receiver(v value.Value) int {
	to := value.Index(v)
	if to != value.None && w.State.Entities[to].Closed {
		value.Failf("%s has closed, and can be given nothing", w.Describe(v))
	}
	return to
}

func checkPayment(amount int) {
	if amount < 0 || amount > largestPayment {
		value.Failf("a payment must be from 0 to %d, not %d", largestPayment, amount)
	}
}

func (w *World) payInOrder(payers []value.Value, to, amount int, overdraw bool) {
	checkPayment(amount)
	for i, payer := range payers {
		if amount == 0 {
			return
		}
		part := amount
		if from := cashHolder(Index(payer)); i < len(payers)-1 && from != component.Bank {
			part = min(amount, max(0, w.State.Entities[from].Cash))
		}
		w.pay(Index(payer), to, part, overdraw)
		amount -= part
	}
	if amount > 0 {
		value.Failf("there is nobody to pay %s", w.Title.Money(amount))
	}
}

func (w *World) pay(from, to, amount int, overdraw bool) {
	from, to = cashHolder(from), cashHolder(w.receiver(value.Entity.Of(to)))
	if amount == 0 || from == to {
		return
	}
	payer, payee := &w.State.Entities[from], &w.State.Entities[to]
	if payer.Cash < amount && from != component.Bank {
		if !overdraw {
			value.Failf("%s has %s, and cannot pay %s", w.Name(from), w.Title.Money(payer.Cash), w.Title.Money(amount))
		}
		payer.Overdrawn = true
	}
	payer.Cash -= amount
	payee.Cash += amount
	payee.Overdrawn = payee.Overdrawn && payee.Cash < 0
	w.Note(Entry{Verb: paid, From: int16(from), To: int16(to), Amount: amount})
	if from == component.Bank && payer.Cash < 0 && !w.State.Broken && !w.Title.UnlimitedBank {
		w.State.Broken = true
		w.Say(said, 0, "The bank breaks")
	}
}

func (w *World) give(thing value.Value, to int) {
	entry := Entry{Verb: gave, To: int16(to), What: thing.(value.Ref)}
	switch i := Index(thing); entry.What.Kind() {
	case value.Certificate:
		cert := w.certificate(thing)
		company, _ := component.SplitCertificate(i)
		entry.From, entry.Amount = cert.Holder, int(cert.Percent)
		moveCertificate(w.charter(company), int(cert.Number), to)
	case value.Train:
		entry.From, entry.Amount = w.State.Trains[i].Owner, int(w.State.Trains[i].Side)
		w.giveTrain(i, to)
	case value.Token:
		entry.From = w.token(thing).Company
		w.changeToken(thing, func(t *state.Token) {
			t.Company = int16(to)
			if to == value.None {
				t.Hex = value.None
			}
		})
	default:
		private := &w.State.Entities[w.inRole(thing, component.RolePrivate)]
		if to == value.None || private.Closed || w.Title.Privates.Has(to) {
			value.Failf("%s cannot be given to %s; use `close` to take a private out of play", w.Describe(thing), w.Name(to))
		}
		entry.From, private.Owner = private.Owner, int16(to)
	}
	if entry.From != entry.To {
		w.Note(entry)
	}
}

// putFirst moves a train or a certificate to the front of its holder's.
func (w *World) putFirst(thing value.Value) {
	switch thing.(value.Ref).Kind() {
	case value.Train:
		w.train(thing).Arrival = -w.arrival()
	case value.Certificate:
		c, at := w.locate(thing)
		c.Certificates = slices.Concat(c.Certificates[at:at+1], c.Certificates[:at], c.Certificates[at+1:])
	default:
		value.Failf("only trains and certificates can be given `first`")
	}
}

// moveCertificate puts a certificate at the end of its new holder's list. It is no longer reserved.
func moveCertificate(c *state.Charter, number, to int) {
	all, at := c.Edit(), c.Find(number)
	cert := all[at]
	copy(all[at:], all[at+1:])
	cert.Holder, cert.Reserved = int16(to), false
	all[len(all)-1] = cert
}

// giveTrain moves a card. When a company takes the depot's copy of an unlimited type, or it is
// discarded from there, the next one appears.
func (w *World) giveTrain(i, to int) {
	s := w.State
	before := s.Trains[i]
	s.Trains[i].Owner, s.Trains[i].Arrival = int16(to), w.arrival()
	last := !slices.ContainsFunc(s.Trains[i+1:], func(t state.Train) bool { return t.Card == before.Card })
	if w.Title.Types[before.Card].Copies == component.Unlimited && last && before.Owner == component.Depot && to != value.None {
		if before.Copy+1 >= maxCopies {
			value.Failf("the game is over the limit of %d copies of train %s", maxCopies, w.Title.Types[before.Card].Name)
		}
		s.Trains = append(s.Trains, state.Train{Card: before.Card, Side: before.Card, Copy: before.Copy + 1, Owner: component.Depot})
	}
}

func (w *World) transfer(from, to int, asset string) {
	var things []value.Value
	switch asset {
	case "cash":
		w.pay(from, max(to, component.Bank), max(0, w.State.Entities[cashHolder(from)].Cash), false)
	case "certificates":
		for i := range w.State.Charters {
			for _, cert := range w.State.Charters[i].Certificates {
				if int(cert.Holder) == from {
					things = append(things, component.CertificateRef(w.Title.Companies.From+i, int(cert.Number)))
				}
			}
		}
	case "privates":
		things = w.privatesOf(from).Items
	case "trains":
		things = value.Items(listTrains(w.State.Trains, from, false))
	case "tokens":
		things = value.Items(w.tokensWhere(func(t state.Token) bool { return int(t.Company) == from }))
	default:
		value.Failf("there is no asset %q; the choices are cash, certificates, privates, trains and tokens", asset)
	}
	for _, thing := range things {
		w.give(thing, to)
	}
}
