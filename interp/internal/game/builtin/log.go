package builtin

import (
	"fmt"
	"slices"

	"github.com/trestle18xx/trestle/interp/internal/game/component"
	"github.com/trestle18xx/trestle/interp/internal/lang/value"
)

// Verb is the sort of thing that a log entry reports.
type Verb uint8

// The verbs. The game adds the exported ones, and effects the rest.
const (
	Heading   Verb = iota // its text names a round, whose kind is Amount, or says why the game is over
	Acted                 // Amount and From are an action's place in the history, and among its automatic actions; To decided on it
	Kept                  // the action before it set a secret. It has no words
	Worded                // the title's sentence number Amount stands for the heading or the action before it
	Told                  // that sentence is an event, and the next To entries are its details
	Ran                   // its values are a run, and the side of each of its trains
	Scored                // the player To ends the game worth Amount
	Corrected             // its text stands for the action before it, which is a referee's
	said
	paid
	gave
	elected
	priced
	closed
	phaseBegan
	laid
	cleared
	placed
	lifted
)

// Entry is one thing that happened. It is put into words only when someone reads it.
type Entry struct {
	Verb Verb
	// Apart says that it came after the last action had had all its own effects.
	Apart    bool
	From, To int16
	// What is, for an entry with its own text, the index in World.Texts. For one with values, it is that of the first of From World.Values.
	What value.Ref
	// Rule is the number of the rule behind it, or 0.
	Rule   int32
	Amount int
}

// Note adds an entry.
func (w *World) Note(e Entry) {
	w.countLine(0)
	e.Rule, e.Apart = w.Rule, w.Apart
	w.Log = append(w.Log, e)
}

// NoteAction adds the entry of the action at a place in the history, or with auto above 0, of one of its automatic actions.
func (w *World) NoteAction(at, auto int) {
	if auto > 0 {
		w.countAutomatic()
	}
	w.State.Totals.Actions++
	w.Apart = false
	w.Log = append(w.Log, Entry{Verb: Acted, Amount: at, From: int16(auto), To: value.None})
}

// Say adds an entry that has words of its own.
func (w *World) Say(verb Verb, amount int, text string) {
	w.countLine(len(text))
	w.Log = append(w.Log, Entry{Verb: verb, Apart: w.Apart, Rule: w.Rule, What: value.Ref(len(w.Texts)), Amount: amount})
	w.Texts = append(w.Texts, text)
}

// NoteValues adds an entry that has the Values from an index on. It counts towards no limit that could fail an action.
func (w *World) NoteValues(e Entry, first int) {
	e.Apart, e.What, e.From = w.Apart, value.Ref(first), int16(len(w.Values)-first)
	w.Log = append(w.Log, e)
}

// NoteRun adds the entry of a run.
func (w *World) NoteRun(run *Run) {
	first := len(w.Values)
	w.Values = append(w.Values, run)
	for i := range run.Routes {
		w.Values = append(w.Values, w.Snapshot(value.Train.Of(run.Routes[i].Train)))
	}
	w.NoteValues(Entry{Verb: Ran}, first)
}

// ValuesOf gives the values of an entry that has some.
func (w *World) ValuesOf(e Entry) []value.Value { return w.Values[e.What:][:e.From] }

// LogSince gives the entries from a place in the log on, with their own texts and values alone.
func (w *World) LogSince(from int) (log []Entry, texts []string, values []value.Value) {
	log = slices.Clone(w.Log[from:])
	for i, e := range log {
		switch e.Verb {
		case Heading, Corrected, said:
			log[i].What, texts = value.Ref(len(texts)), append(texts, w.Texts[e.What])
		case Worded, Told, Ran:
			log[i].What, values = value.Ref(len(values)), append(values, w.ValuesOf(e)...)
		}
	}
	return log, texts, values
}

// IsNews reports whether a player would name an effect's entry by itself. One that a sentence of the title covers needs more to stand out.
func (w *World) IsNews(e Entry, covered bool) bool {
	switch e.Verb {
	case said, phaseBegan:
		return true
	case elected:
		return e.To != value.None && e.Amount != value.None
	case closed:
		return !covered && !w.Title.Privates.Has(int(e.To))
	}
	return false
}

// News is Line for an entry that stands by itself. A title's own text stays as it was written.
func (w *World) News(e Entry) string {
	if e.Verb == said {
		return w.Line(e)
	}
	return w.Capital(w.Line(e))
}

// Joined makes one entry of two in succession, if they are steps of one move of a price or a train, or like shares that go the same way.
func Joined(a, b Entry) (Entry, bool) {
	switch {
	case isTrain(a) && isTrain(b) && a.What == b.What && b.To == value.None:
		a.To = b.To
		return a, true
	case a.Verb != b.Verb || a.To != b.To:
	case a.Verb == priced && a.From != value.None:
		a.Amount = b.Amount
		return a, true
	case a.Verb == gave && a.From == b.From && isShare(a) && isShare(b) && companyOf(a) == companyOf(b):
		a.Amount += b.Amount
		return a, true
	}
	return a, false
}

func isCertificate(e Entry) bool { return e.Verb == gave && e.What.Kind() == value.Certificate }

func isShare(e Entry) bool {
	_, number := component.SplitCertificate(e.What.Index())
	return isCertificate(e) && number > 0 && e.Amount > 0
}

func companyOf(e Entry) int {
	company, _ := component.SplitCertificate(e.What.Index())
	return company
}

// Line puts the entry of an effect or a heading into words.
func (w *World) Line(e Entry) string {
	switch e.Verb {
	case paid:
		return fmt.Sprintf("%s pays %s %s", w.Called(int(e.From)), w.Called(int(e.To)), w.Title.Money(e.Amount))
	case gave:
		if e.To == value.None {
			return fmt.Sprintf("%s loses %s", w.Called(int(e.From)), w.thing(e))
		}
		from, to := w.Called(int(e.From)), w.Called(int(e.To))
		if isCertificate(e) {
			from, to = w.Source(int(e.From), companyOf(e)), w.Source(int(e.To), companyOf(e))
		}
		if e.From == value.None {
			return fmt.Sprintf("%s comes into play, and goes to %s", w.thing(e), to)
		}
		return fmt.Sprintf("%s goes from %s to %s", w.thing(e), from, to)
	case elected:
		if e.To == value.None {
			return w.Called(int(e.From)) + " has no president"
		}
		return fmt.Sprintf("%s is now president of %s", w.Called(int(e.To)), w.Called(int(e.From)))
	case priced:
		return w.priceLine(e)
	case closed:
		if w.Title.Players.Has(int(e.To)) {
			return w.Name(int(e.To)) + " leaves the game"
		}
		return w.InFull(int(e.To)) + " closes"
	case phaseBegan:
		return "phase " + w.Describe(e.What) + " begins"
	case laid:
		return fmt.Sprintf("tile %s is laid on %s", w.Title.Designs[e.From].Name, w.hexName(e.What))
	case cleared:
		return "the tile on " + w.hexName(e.What) + " is removed"
	case placed:
		return fmt.Sprintf("%s places a token on %s", w.Called(int(e.To)), w.hexName(e.What))
	case lifted:
		return fmt.Sprintf("a token of %s is lifted from %s", w.Called(int(e.To)), w.hexName(e.What))
	case Scored:
		return fmt.Sprintf("%s is worth %s", w.Name(int(e.To)), w.Title.Money(e.Amount))
	}
	return w.Texts[e.What]
}

func (w *World) priceLine(e Entry) string {
	company, now := w.Called(int(e.To)), w.Title.Money(e.Amount)
	if e.From == value.None {
		return fmt.Sprintf("%s is priced at %s", company, now)
	}
	was := w.Title.Cells[e.From].Price
	switch {
	case was < e.Amount:
		return fmt.Sprintf("%s's price rises from %s to %s", company, w.Title.Money(was), now)
	case was > e.Amount:
		return fmt.Sprintf("%s's price falls from %s to %s", company, w.Title.Money(was), now)
	}
	return fmt.Sprintf("%s's marker moves, and its price stays at %s", company, now)
}

func (w *World) thing(e Entry) string {
	switch e.What.Kind() {
	case value.Certificate:
		company, number := component.SplitCertificate(e.What.Index())
		if e.Amount < 0 {
			return fmt.Sprintf("a short of %d%% of %s", -e.Amount, w.Called(company))
		}
		if number == 0 {
			return fmt.Sprintf("the president's %d%% of %s", e.Amount, w.Called(company))
		}
		return fmt.Sprintf("%d%% of %s", e.Amount, w.Called(company))
	case value.Train:
		return w.ATrain(e.Amount)
	case value.Token:
		return "a token"
	}
	return w.InFull(e.What.Index())
}

func (w *World) hexName(hex value.Ref) string {
	if name := w.Title.Hexes[hex.Index()].Name; name != "" {
		return fmt.Sprintf("%s (%s)", w.Describe(hex), name)
	}
	return w.Describe(hex)
}
