package builtin

import (
	"slices"

	"github.com/trestle18xx/trestle/interp/internal/board/track"
	"github.com/trestle18xx/trestle/interp/internal/game/component"
	"github.com/trestle18xx/trestle/interp/internal/game/state"
	"github.com/trestle18xx/trestle/interp/internal/lang/value"
)

const maxSlots = 9

var mapEffects = []Effect{
	{"lay_tile", "Makes a lay, legal or not. Tokens and reservations carry over, and the old tile returns to the supply.",
		[]Arg{arg(": Lay", "The lay.")}, func(w *World, a []value.Value) { w.lay(object[*Lay](a[0])) }},
	{"remove_tile", "Returns a hex to how it was printed, and its tile to the supply.", []Arg{arg(": Hex", "The hex.")},
		func(w *World, a []value.Value) {
			w.State.Lay(w.Title, Index(a[0]), state.Laid{Design: value.None}, 0)
			w.Note(Entry{Verb: cleared, What: a[0].(value.Ref)})
		}},
	{"place_token", "Puts a token in a city, and ends its company's reservation on that hex.", []Arg{
		arg("token: Token", "The token."),
		arg("city: Stop", "The city."),
		arg("extra_slot?: bool", "Whether it gets a slot of its own, until an upgrade makes room for it."),
		arg("instead_of?: Token", "A token whose very slot it takes. That one goes back to its company."),
	}, func(w *World, a []value.Value) { w.placeToken(a[0], w.Place(a[1]), value.AsBool(a[2]), a[3]) }},
	{"lift_token", "Takes tokens off the map and back to their companies.", []Arg{arg(": Token | list(Token)", "The tokens.")},
		func(w *World, a []value.Value) {
			for _, token := range each(a[0]) {
				w.liftToken(token)
			}
		}},
	{"add_token", "Gives a company a new token.", []Arg{
		arg("to: Entity", "The company, or the bank for a token that only blocks."),
		arg("price?: int", "Its price."),
		arg("first?: bool", "Whether it is used before the company's others."),
	}, func(w *World, a []value.Value) { w.addToken(w.receiver(a[0]), value.AsInt(a[1]), value.AsBool(a[2])) }},
	{"add_slot", "Gives a city one more slot, which it keeps through upgrades.", []Arg{arg(": Stop", "The city.")},
		func(w *World, a []value.Value) {
			board, city := w.State.Board, w.Place(a[0])
			if board.Stop(city).Kind != track.City || board.Slots(city) >= maxSlots {
				value.Failf("a slot can be added only to a city that has fewer than %d", maxSlots)
			}
			w.State.Board = board.WithSlot(city)
		}},
	{"reserve_slot", "Keeps a slot in a city.", []Arg{
		arg("city: Stop", "The city."),
		arg("holder: Entity", "For whom."),
	}, func(w *World, a []value.Value) {
		board := w.State.Board
		if len(board.Reservations) >= maxReservations {
			value.Failf("the map is over the limit of %d reservations", maxReservations)
		}
		added := state.Reservation{By: Index(a[1]), Place: w.Place(a[0])}
		w.State.Board = board.WithReservations(append(slices.Clone(board.Reservations), added))
	}},
	{"release_slot", "Ends an entity's reservations.", []Arg{
		arg("holder: Entity", "Whose."),
		arg("hex?: Hex", "Where. The default is everywhere."),
	}, func(w *World, a []value.Value) {
		holder, hex := Index(a[0]), value.Index(a[1])
		w.release(func(r state.Reservation) bool { return r.By == holder && (hex == value.None || r.Hex == hex) })
	}},
}

func (w *World) lay(l *Lay) {
	design, number := component.SplitTile(l.Tile)
	if !slices.Contains(w.State.Supply[design].Left, int16(number)) {
		value.Failf("%s is not in the supply", w.Describe(value.Tile.Of(l.Tile)))
	}
	if d := w.Title.Designs[design]; d.Copies == component.Unlimited && w.State.Supply[design].Made >= maxCopies {
		value.Failf("the game is over the limit of %d copies of tile %s", maxCopies, d.Name)
	}
	w.State.Lay(w.Title, l.Hex, state.Laid{Design: int16(design), Copy: int16(number)}, l.New.Rotation)
	w.Note(Entry{Verb: laid, What: value.Hex.Of(l.Hex).(value.Ref), From: int16(design), Amount: l.New.Rotation})
	w.raise(TileLaid, l)
}

func (w *World) changeToken(token value.Value, change func(t *state.Token)) {
	t := w.token(token)
	change(&t)
	w.State.Board = w.State.Board.WithToken(t)
}

func (w *World) liftToken(token value.Value) {
	if t := w.token(token); t.Hex != value.None {
		w.Note(Entry{Verb: lifted, To: t.Company, What: value.Hex.Of(int(t.Hex)).(value.Ref)})
		w.changeToken(token, func(t *state.Token) { t.Hex = value.None })
	}
}

// SlotFor picks the slot that a company's token would take. One that is kept for a private of the
// company's is as good as its own.
func (w *World) SlotFor(company int, city track.Place) int {
	for _, r := range w.State.Board.Reservations {
		if r.Place == city && w.Title.Privates.Has(r.By) && int(w.State.Entities[r.By].Owner) == company {
			return w.State.Board.FreeSlot(city, r.By)
		}
	}
	return w.State.Board.FreeSlot(city, company)
}

func (w *World) placeToken(token value.Value, city track.Place, extra bool, replaced value.Value) {
	owner := int(w.token(token).Company)
	if owner == value.None || w.State.Entities[owner].Closed || w.State.Board.Stop(city).Kind != track.City {
		value.Failf("a token goes in a city, and must belong to someone still in the game")
	}
	w.liftToken(token)
	slot := w.SlotFor(owner, city)
	if extra {
		slot = w.State.Board.Slots(city)
	}
	if value.Some(replaced) {
		old := w.token(replaced)
		if old.Place() != city {
			value.Failf("the token to replace is not in that city")
		}
		slot, extra = int(old.Slot), old.Extra
		w.liftToken(replaced)
	}
	if !extra && w.State.Board.Vacant(city) <= 0 {
		value.Failf("%s has no empty slot", w.Describe(StopRef(city)))
	}
	w.changeToken(token, func(t *state.Token) {
		t.Hex, t.Stop, t.Slot, t.Extra = int16(city.Hex), int8(city.Stop), int8(slot), extra
	})
	w.release(func(r state.Reservation) bool { return r.By == owner && r.Hex == city.Hex })
	w.Note(Entry{Verb: placed, To: int16(owner), What: value.Hex.Of(city.Hex).(value.Ref)})
	w.raise(TokenPlaced, token)
}

func (w *World) addToken(owner, price int, first bool) {
	tokens := w.State.Board.Tokens
	if len(tokens) >= maxTokens {
		value.Failf("the game is over the limit of %d tokens", maxTokens)
	}
	if price < 0 || price > largestPayment {
		value.Failf("a token's price must be from 0 to %d, not %d", largestPayment, price)
	}
	at := len(tokens)
	if i := slices.IndexFunc(tokens, func(t state.Token) bool { return int(t.Company) == owner }); first && i >= 0 {
		at = i
	}
	token := state.Token{ID: int16(len(tokens)), Company: int16(owner), Hex: value.None, Price: int32(price)}
	w.State.Board = w.State.Board.WithTokens(slices.Insert(slices.Clone(tokens), at, token))
}

func (w *World) release(ends func(state.Reservation) bool) {
	if board := w.State.Board; slices.ContainsFunc(board.Reservations, ends) {
		w.State.Board = board.WithReservations(slices.DeleteFunc(slices.Clone(board.Reservations), ends))
	}
}
