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
	Heading Verb = iota // its text names a round, whose kind is Amount, or says that the game is over
	Acted               // Amount and From are an action's place in the history, and among its automatic actions
	Kept                // the action before it set a secret. It has no words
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

// Entry is one line of the log. It is put into words only when someone reads it.
type Entry struct {
	Verb     Verb
	From, To int16
	What     value.Ref // for an entry with its own text, the index in World.Texts
	Amount   int
}

// Note adds an entry.
func (w *World) Note(e Entry) {
	w.countLine(0)
	w.Log = append(w.Log, e)
}

// NoteAction adds the entry of the action at a place in the history, or with auto above 0, of one of its automatic actions.
func (w *World) NoteAction(at, auto int) {
	if auto > 0 {
		w.countAutomatic()
	}
	w.State.Totals.Actions++
	w.Log = append(w.Log, Entry{Verb: Acted, Amount: at, From: int16(auto)})
}

// Say adds an entry that has words of its own.
func (w *World) Say(verb Verb, amount int, text string) {
	w.countLine(len(text))
	w.Log = append(w.Log, Entry{Verb: verb, What: value.Ref(len(w.Texts)), Amount: amount})
	w.Texts = append(w.Texts, text)
}

// LogSince gives the entries from a place in the log on, with their own texts alone.
func (w *World) LogSince(from int) (log []Entry, texts []string) {
	log = slices.Clone(w.Log[from:])
	for i, e := range log {
		if e.Verb == Heading || e.Verb == said {
			log[i].What, texts = value.Ref(len(texts)), append(texts, w.Texts[e.What])
		}
	}
	return log, texts
}

// Line puts an entry into words. Package play does that for Acted entries, since it has the history.
func (w *World) Line(e Entry) string {
	switch e.Verb {
	case paid:
		return fmt.Sprintf("%s pays %s %s", w.Name(int(e.From)), w.Name(int(e.To)), w.Title.Money(e.Amount))
	case gave:
		if e.To == value.None {
			return fmt.Sprintf("%s leaves play from %s", w.thing(e), w.Name(int(e.From)))
		}
		if e.From == value.None {
			return fmt.Sprintf("%s comes into play, and goes to %s", w.thing(e), w.Name(int(e.To)))
		}
		return fmt.Sprintf("%s goes from %s to %s", w.thing(e), w.Name(int(e.From)), w.Name(int(e.To)))
	case elected:
		return fmt.Sprintf("%s is now president of %s", w.Name(int(e.To)), w.Name(int(e.From)))
	case priced:
		if e.From == value.None {
			return fmt.Sprintf("%s is priced at %s", w.Name(int(e.To)), w.Title.Money(e.Amount))
		}
		return fmt.Sprintf("%s moves from %s to %s", w.Name(int(e.To)), w.Title.Money(w.Title.Cells[e.From].Price), w.Title.Money(e.Amount))
	case closed:
		if w.Title.Players.Has(int(e.To)) {
			return w.Name(int(e.To)) + " leaves the game"
		}
		return fmt.Sprintf("%s %s closes", w.Title.Entities[e.To].Role, w.Name(int(e.To)))
	case phaseBegan:
		return "phase " + w.Describe(e.What) + " begins"
	case laid:
		return fmt.Sprintf("tile %s is laid on %s with rotation %d", w.Title.Designs[e.From].Name, w.hexName(e.What), e.Amount)
	case cleared:
		return "the tile on " + w.hexName(e.What) + " is removed"
	case placed:
		return fmt.Sprintf("a token of %s is placed on %s", w.Name(int(e.To)), w.hexName(e.What))
	case lifted:
		return fmt.Sprintf("a token of %s is lifted from %s", w.Name(int(e.To)), w.hexName(e.What))
	}
	return w.Texts[e.What]
}

func (w *World) thing(e Entry) string {
	switch e.What.Kind() {
	case value.Certificate:
		company, number := component.SplitCertificate(e.What.Index())
		if e.Amount < 0 {
			return fmt.Sprintf("a short of %d%% of %s", -e.Amount, w.Name(company))
		}
		if number == 0 {
			return fmt.Sprintf("the president's %d%% of %s", e.Amount, w.Name(company))
		}
		return fmt.Sprintf("%d%% of %s", e.Amount, w.Name(company))
	case value.Train:
		return "a " + w.Title.Types[e.Amount].Name + " train"
	case value.Token:
		return "a token"
	}
	return w.Title.Entities[e.What.Index()].Name
}

func (w *World) hexName(hex value.Ref) string {
	if name := w.Title.Hexes[hex.Index()].Name; name != "" {
		return fmt.Sprintf("%s (%s)", w.Describe(hex), name)
	}
	return w.Describe(hex)
}
