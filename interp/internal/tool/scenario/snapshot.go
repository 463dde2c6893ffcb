package scenario

import (
	"cmp"
	"reflect"
	"slices"

	"github.com/trestle18xx/trestle/interp/internal/game/component"
	"github.com/trestle18xx/trestle/interp/internal/game/play"
	"github.com/trestle18xx/trestle/interp/internal/game/rules"
	"github.com/trestle18xx/trestle/interp/internal/game/state"
	"github.com/trestle18xx/trestle/interp/internal/lang/def"
	"github.com/trestle18xx/trestle/interp/internal/lang/value"
)

// snapshot writes a game as a schema.#Position. That cannot hold everything, so whoever asks must try the result.
type snapshot struct {
	names
	rules *rules.Runtime
	box   *state.State
	out   *def.Node
}

// positionOf takes the names of a world that has the game's state and a scenario's players. The game must be in a turn.
func positionOf(g *play.Game, n names) *def.Node {
	w, s := snapshot{n, &g.Rules, g.Rules.Book.Start(g.Seed), table()}, n.State
	w.progress()
	put(w.out, "phase", text(n.Title.Phases[s.Phase].Name))
	putSome(w.out, "bank_broken", truth(s.Broken))
	putSome(w.out, "outside_money", number(s.Printed))
	w.holders()
	w.market()
	w.tiles()
	w.tokens()
	w.trainCards()
	putSome(w.out, "variables", variablesOf(w.rules, n))
	if s.Random != w.box.Random {
		put(w.out, "random", number(int(s.Random)))
	}
	return w.out
}

func (w snapshot) entity(entity int16) *def.Node { return w.datum(value.Entity.Of(int(entity))) }

func (w snapshot) progress() {
	book, round, turn := w.rules.Book, w.State.Round, w.State.Frames[0]
	name := func(kind int16) *def.Node { return text(book.Rounds[kind].Name) }
	r := put(under(w.out, "round", def.Struct), "name", name(round.Kind))
	putSome(r, "previous", w.entity(round.Previous))
	putSome(r, "actions", number(int(round.Actions)))
	if round.Resume != value.None {
		put(r, "inserted_after", name(round.Resume))
	}
	putSome(r, "queued", listOf(round.Inserted, name))
	t := put(under(w.out, "turn", def.Struct), "of", w.entity(turn.Entity))
	for i, step := range book.Sequences[turn.Code] {
		if turn.Done>>i&1 != 0 {
			add(t, "finished", text(step.Name))
		}
		if turn.Waived>>i&1 != 0 {
			add(t, "waived", text(step.Name))
		}
	}
	putSome(t, "actions", number(int(turn.Actions)))
}

// add appends an item to a list in a table.
func add(into *def.Node, key string, item *def.Node) {
	list := under(into, key, def.List)
	list.Items = append(list.Items, item)
}

func (w snapshot) holders() {
	holders := table()
	var order []int
	for entity := component.FirstPlayer; entity < len(w.Title.Entities); entity++ {
		order = append(order, entity)
	}
	for _, holder := range append(order, component.Pool, component.IPO, component.Bank, component.Depot, value.None) {
		putSome(holders, w.holder(holder), w.holding(holder))
	}
	putSome(w.out, "holders", holders)
	for entity, e := range w.State.Entities {
		if e.Closed {
			add(w.out, "closed", text(w.holder(entity)))
		}
	}
}

func (w snapshot) holding(holder int) *def.Node {
	h, t, s := table(), w.Title, w.State
	if holder >= component.FirstPlayer {
		putSome(h, "cash", number(s.Entities[holder].Cash))
	}
	if t.Companies.Has(holder) {
		putSome(h, "president", w.entity(s.Entities[holder].Owner))
		c, printed := s.Charters[holder-t.Companies.From], w.box.Charters[holder-t.Companies.From]
		if !slices.Equal(sizes(c), sizes(printed)) {
			put(h, "shares", listOf(sizes(c), number))
		}
		if c.Share != printed.Share {
			put(h, "share", number(int(c.Share)))
		}
	}
	for private := t.Privates.From; private < t.Privates.To && holder > component.Bank; private++ {
		if int(s.Entities[private].Owner) == holder {
			add(h, "privates", text(w.ID(private)))
		}
	}
	for company := t.Companies.From; company < t.Companies.To; company++ {
		for _, c := range w.certificates(company, holder) {
			name := w.Describe(component.CertificateRef(company, int(c.Number)))
			if c.Reserved {
				name += reserved
			}
			add(h, "certificates", text(name))
		}
	}
	for _, train := range trainsOf(s, holder) {
		add(h, "trains", w.datum(value.Train.Of(train)))
	}
	return h
}

// sizes is the percentage of each certificate, by number.
func sizes(c state.Charter) (percents []int) {
	for _, cert := range c.Certificates {
		percents = append(percents, make([]int, max(0, int(cert.Number)+1-len(percents)))...)
		percents[cert.Number] = int(cert.Percent)
	}
	return percents
}

// certificates lists a holder's of a company, unless they lie where they would if nothing were said.
func (w snapshot) certificates(company, holder int) []state.Certificate {
	c, printed := w.State.Charters[company-w.Title.Companies.From], w.box.Charters[company-w.Title.Companies.From]
	held := slices.DeleteFunc(slices.Clone(c.Certificates), func(cert state.Certificate) bool { return int(cert.Holder) != holder })
	asPrinted := slices.Equal(sizes(c), sizes(printed))
	changed := func(cert state.Certificate) bool {
		return cert.Reserved != (asPrinted && printed.Certificates[cert.Number].Reserved)
	}
	inOrder := slices.IsSortedFunc(held, func(a, b state.Certificate) int { return cmp.Compare(a.Number, b.Number) })
	if w.State.Entities[company].Closed || holder == component.IPO && inOrder && !slices.ContainsFunc(held, changed) {
		return nil
	}
	return held
}

// trainsOf lists a holder's trains in order of arrival. In the depot, only those that were put on top have an order of their own.
func trainsOf(s *state.State, holder int) (trains []int) {
	for i, t := range s.Trains {
		if int(t.Owner) == holder && (holder != component.Depot || t.Arrival < 0) {
			trains = append(trains, i)
		}
	}
	if holder != value.None {
		slices.SortStableFunc(trains, func(a, b int) int { return cmp.Compare(s.Trains[a].Arrival, s.Trains[b].Arrival) })
	}
	return trains
}

// markers lists the charters that have a price, in order of arrival.
func markers(s *state.State) (charters []int) {
	for i, c := range s.Charters {
		if c.Cell != value.None {
			charters = append(charters, i)
		}
	}
	slices.SortFunc(charters, func(a, b int) int { return cmp.Compare(s.Charters[a].Arrival, s.Charters[b].Arrival) })
	return charters
}

func (w snapshot) market() {
	for _, i := range markers(w.State) {
		add(w.out, "market", text(w.ID(w.Title.Companies.From+i)+" "+w.Title.Cells[w.State.Charters[i].Cell].ID()))
	}
}

func (w snapshot) tiles() {
	s := w.State
	for hex, laid := range s.Laid {
		if laid.Design != value.None {
			tile := value.Index(component.TileRef(int(laid.Design), int(laid.Copy)))
			add(w.out, "tiles", text(w.lay(hex, tile, s.Board.Layout.On(hex).Rotation)))
		}
	}
	for design, stack := range s.Supply {
		if !slices.Equal(stack.Left, sortedStack(w.Title, s, design).Left) {
			left := listOf(stack.Left, func(n int16) *def.Node { return number(int(n)) })
			put(under(w.out, "supply", def.Struct), w.Title.Designs[design].Name, left)
		}
	}
}

func (w snapshot) tokens() {
	board, tokens, printed := w.State.Board, table(), w.box.Board.Tokens
	for _, city := range board.Added {
		add(w.out, "added_slots", text(w.place(city)))
	}
	for id := range board.Tokens {
		at := board.Find(id)
		t, written := board.Tokens[at], table()
		if t.Hex != value.None {
			put(written, "at", text(w.place(t.Place())))
			putSome(written, "slot", number(int(t.Slot)))
			putSome(written, "extra_slot", truth(t.Extra))
		}
		if id >= len(printed) || t.Company != printed[id].Company {
			put(written, "owner", text(w.holder(int(t.Company))))
		}
		if id >= len(printed) {
			putSome(written, "price", number(int(t.Price)))
			if older := slices.IndexFunc(board.Tokens[at:], func(o state.Token) bool { return o.ID < t.ID }); older >= 0 {
				put(written, "before", text(w.token(int(board.Tokens[at+older].ID))))
			}
		}
		putSome(tokens, w.token(id), written)
	}
	putSome(w.out, "tokens", tokens)
	if w.out.Get("tiles") != nil || !slices.Equal(board.Reservations, w.box.Board.Reservations) {
		put(w.out, "reservations", listOf(board.Reservations, func(r state.Reservation) *def.Node {
			return text(w.holder(r.By) + " " + w.place(r.Place))
		}))
	}
}

func (w snapshot) trainCards() {
	for i, t := range w.State.Trains {
		if i >= len(w.box.Trains) {
			add(w.out, "extra_trains", text(w.Title.Types[t.Card].Name))
		}
		if t.Side != t.Card {
			put(under(w.out, "sides", def.Struct), w.Describe(value.Train.Of(i)), text(w.Title.Types[t.Side].Name))
		}
	}
}

// assigned lists the cells that do not have their first values, those of each variable in order of owner.
func assigned(r *rules.Runtime) (all []assignment) {
	for _, v := range r.Book.Variables() {
		first := len(all)
		v.Cells(r, func(owners []value.Value, now, initial value.Value) {
			if !identical(now, initial) {
				all = append(all, assignment{rules.Cell{Variable: v, Owners: slices.Clone(owners)}, now})
			}
		})
		slices.SortFunc(all[first:], func(a, b assignment) int {
			return slices.CompareFunc(a.Owners, b.Owners, func(x, y value.Value) int { return value.Index(x) - value.Index(y) })
		})
	}
	return all
}

func variablesOf(r *rules.Runtime, n names) *def.Node {
	variables := table()
	for _, a := range assigned(r) {
		into, key := variables, a.Variable.Name()
		for _, owner := range a.Owners {
			into, key = under(into, key, def.Struct), n.datum(owner).Text
		}
		put(into, key, n.datum(a.value))
	}
	return variables
}

// samePosition reports whether two games of one Book would play on alike. It compares their whole states, so that a field
// which a position cannot hold is never lost in silence.
func samePosition(a, b *play.Game) bool {
	sameCell := func(x, y assignment) bool { return x.Is(y.Cell) && identical(x.value, y.value) }
	sameLocal := func(x, y value.Value) bool { return x == nil && y == nil || x != nil && identical(x, y) }
	return slices.EqualFunc(assigned(&a.Rules), assigned(&b.Rules), sameCell) &&
		slices.EqualFunc(a.World.State.Locals, b.World.State.Locals, sameLocal) &&
		reflect.DeepEqual(canonical(a.World.State), canonical(b.World.State))
}

// canonical is a state without its values, and without what no rule can tell apart: counts that only limit growth, the clock
// as against the order of arrivals, the order of certificates between holders, and where a lifted token last lay.
func canonical(from *state.State) *state.State {
	s := from.Clone()
	s.Vars, s.Locals, s.Totals, s.Clock = nil, nil, state.Totals{}, 0
	s.Frames, s.Round.Inserted = append([]state.Frame{}, s.Frames...), append([]int16{}, s.Round.Inserted...)
	for i := range s.Trains {
		s.Trains[i].Arrival = int32(slices.Index(trainsOf(from, int(s.Trains[i].Owner)), i))
	}
	for i := range s.Charters {
		c := &s.Charters[i]
		c.Arrival, c.Certificates = int32(slices.Index(markers(from), i)), append([]state.Certificate{}, c.Certificates...)
		for n, cert := range c.Certificates {
			c.Certificates[n].Reserved = cert.Reserved && cert.Holder != value.None
		}
		slices.SortStableFunc(c.Certificates, func(a, b state.Certificate) int {
			if a.Holder == value.None && b.Holder == value.None {
				return cmp.Compare(a.Number, b.Number)
			}
			return cmp.Compare(a.Holder, b.Holder)
		})
	}
	for i, stack := range s.Supply {
		s.Supply[i] = &state.Stack{Left: append([]int16{}, stack.Left...), Made: stack.Made}
	}
	tokens := append([]state.Token{}, s.Board.Tokens...)
	for i, t := range tokens {
		if t.Hex == value.None {
			tokens[i].Stop, tokens[i].Slot, tokens[i].Extra = 0, 0, false
		}
	}
	s.Board = s.Board.WithTokens(tokens).WithReservations(append([]state.Reservation{}, s.Board.Reservations...))
	return s
}
