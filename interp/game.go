package interp

import (
	"context"

	"github.com/trestle18xx/trestle/interp/internal/game/builtin"
	"github.com/trestle18xx/trestle/interp/internal/game/codec"
	"github.com/trestle18xx/trestle/interp/internal/game/play"
	"github.com/trestle18xx/trestle/interp/internal/game/rules"
	"github.com/trestle18xx/trestle/interp/internal/lang/value"
	"github.com/trestle18xx/trestle/interp/internal/record"
)

// Game is one game, as [Title.NewGame] starts it. Between calls it is waiting for a decision, or over. It is not safe for
// concurrent use, even to read; use Clone.
type Game struct {
	title *Title
	play  *play.Game
}

// Range is the values that an open amount may take: Min, Min+Step and so on, up to Max.
type Range struct {
	// Field is the amount's name in records, such as "price".
	Field string `json:"field"`
	Min   int    `json:"min"`
	Max   int    `json:"max"`
	Step  int    `json:"step"`
}

// Move is one legal way to go on.
type Move struct {
	// Name and Says are those of the title's move.
	Name string `json:"name"`
	Says string `json:"says"`
	// Heading is a few words for all the options of the move. Label says what this one does and costs, less any open amount.
	Heading string `json:"heading,omitempty"`
	Label   string `json:"label,omitempty"`
	// Action makes the move. A run is the best one, and an open amount is at its least value.
	Action Action `json:"action"`
	// Range, if the move has an open amount, says which field of the action it is and what it may be.
	Range *Range `json:"range,omitempty"`
	// Consent is the id of another player who is a party to it. A host should ask them; [Game.Apply] does not.
	Consent string `json:"consent,omitempty"`
}

// At is the move's action with its open amount, if it has one, set to a value.
func (m Move) At(amount int) Action {
	if m.Range != nil {
		m.Action.SetNumber(m.Range.Field, amount)
	}
	return m.Action
}

// Title is the title being played.
func (g *Game) Title() *Title { return g.title }

// Apply makes an action, and any automatic ones that follow from it. After an error, which is
// usually a [*Refusal], the game is as it was.
func (g *Game) Apply(a Action) error { return publicError(g.play.Apply(internalAction(a))) }

// ApplyRecorded is Apply for an action as a record holds it: with its own automatic actions, and
// no others.
func (g *Game) ApplyRecorded(a Action) error {
	own := internalAction(a).Clone()
	return publicError(g.play.Replay(record.Header{FirstRelease: g.title.book.Title.FirstRelease}, &own))
}

// Moves lists what is legal now. Of certificates, trains or tiles that are alike, it names one.
func (g *Game) Moves() ([]Move, error) { return g.moves(g.play.Legal()) }

func (g *Game) moves(options []rules.Option, err error) ([]Move, error) {
	if err != nil {
		return nil, publicError(err)
	}
	var moves []Move
	err = g.play.Inspect(func() {
		open := !g.play.Hides(play.Viewer{}, g.play.Rules.Secrets())
		moves = each(options, func(o rules.Option) Move {
			return Move{Name: o.Move.Name, Says: o.Move.Says, Action: publicAction(g.play.Rules.Write(o)), Range: (*Range)(o.Range),
				Heading: g.play.Rules.Heading(o.Move), Label: g.play.Rules.Label(o, g.play.WaitingStep(), open),
				Consent: g.playerID(g.play.Rules.Consent(o))}
		})
	})
	return moves, publicError(err)
}

// MovesContext is Moves, which may search for routes, but it gives the context's error once that has ended.
func (g *Game) MovesContext(ctx context.Context) (moves []Move, err error) {
	err = g.Within(ctx, func() error {
		moves, err = g.Moves()
		return err
	})
	return moves, err
}

// Within runs some work, during which a context can cancel whatever is done with this game: listing or applying
// moves, a [Bot]'s choice, or its [Replay]. A cancelled call returns the context's error, and changes nothing.
func (g *Game) Within(ctx context.Context, work func() error) error {
	outer := g.play.Rules.Context
	defer func() { g.play.Rules.Context = outer }()
	g.play.Rules.Context = ctx
	return work()
}

// Clone returns an independent copy. Many goroutines may clone a game that none is otherwise using.
func (g *Game) Clone() *Game { return &Game{title: g.title, play: g.play.Clone()} }

// Fork is Clone without the past. The copy plays on as the game would, but its Log and Rounds start
// empty and it has no Record. So it stays small, and quick to act in, however long the game has been.
func (g *Game) Fork() *Game { return &Game{title: g.title, play: g.play.Fork(0)} }

// Recent is Fork, but it keeps the log of some number of the latest actions.
func (g *Game) Recent(actions int) *Game {
	return &Game{title: g.title, play: g.play.Fork(max(0, actions))}
}

// Over reports whether the game has ended.
func (g *Game) Over() bool { return g.play.Over() }

// EndReason says why the game ended, or is empty.
func (g *Game) EndReason() string { return g.play.World.State.Ended }

// Players lists the seats in order. Any dummy players of the title come last.
func (g *Game) Players() []Player {
	return each(g.play.World.Players, func(p builtin.Player) Player { return Player(p) })
}

// Decider is the id of the player who must decide now. It is empty once the game is over, and
// while the game waits for a company that nobody controls.
func (g *Game) Decider() (string, error) {
	if g.Over() {
		return "", nil
	}
	return g.decider(g.play.Acting())
}

// DeciderOf is the id of the player who decides for the entity that makes an action, which need
// not be the one that the game waits for. It is empty if nobody does, or there is no such entity.
func (g *Game) DeciderOf(a Action) (string, error) {
	action := internalAction(a)
	if entity, unknown := codec.ReadActor(g.play.World, &action); unknown == nil {
		return g.decider(entity)
	}
	return "", nil
}

func (g *Game) decider(entity int) (string, error) {
	player, err := g.play.Decider(entity)
	if err != nil {
		return "", publicError(err)
	}
	return g.playerID(player), nil
}

func (g *Game) playerID(player int) string {
	if player == value.None {
		return ""
	}
	return g.play.World.ID(player)
}

// Progress says how far a game has got, and what sort of decision it waits for.
type Progress struct {
	// Round and Turn count those that have begun in the whole game.
	Round, Turn int
	// StockRound says that the turn is a player's, in a round in which shares are bought.
	StockRound bool
	// Trading says that the game waits for that player to trade, and not for a decision that interrupts them.
	Trading bool
	// Moved says that whoever has the turn has made a move in it.
	Moved bool
}

// Progress is the game's progress.
func (g *Game) Progress() Progress { return Progress(g.play.Progress()) }

// Last is the latest action as a record holds it, with its automatic actions. Before the first, it
// is the zero Action.
func (g *Game) Last() Action {
	if played := len(g.play.History); played > 0 {
		return publicAction(g.play.Played(played - 1).Clone())
	}
	return Action{}
}

// Log is the game so far in words, a line at a time.
func (g *Game) Log() []string {
	return each(g.play.Lines(play.Referee), func(l play.Line) string { return publicLine(l).String() })
}

// Rounds lists the rounds that have begun, in order, by their names in the title, such as "stock"
// and "operating".
func (g *Game) Rounds() []string { return g.play.Rounds() }

// Verify reports any invariant that the position breaks: money, certificates, trains and tiles are
// conserved, nothing closed owns anything, and no city is over-full. It also tests the title's own invariants.
func (g *Game) Verify() error { return publicError(g.play.Verify()) }
