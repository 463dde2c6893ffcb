package interp

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/trestle18xx/trestle/interp/internal/game/codec"
	"github.com/trestle18xx/trestle/interp/internal/game/play"
	"github.com/trestle18xx/trestle/interp/internal/lang/value"
)

// View is a game as one viewer may know it. A host that gives out only what a View gives keeps every secret of the title.
// It reads its Game, and must be made again after that has changed.
type View struct {
	game    *Game
	viewer  play.Viewer
	secrets bool
}

// ErrSecret is wrapped by the error for something that would give a secret away.
var ErrSecret = errors.New("the rules keep something secret for now")

// View is the game as it is known to someone who plays some players, given by id. With none, it is what every player knows.
func (g *Game) View(players ...string) (*View, error) {
	v := &View{game: g, viewer: play.Viewer{Players: each(players, g.playerIndex)}}
	if at := slices.Index(v.viewer.Players, value.None); at >= 0 {
		return nil, fmt.Errorf("the game has no player %q", players[at])
	}
	var err error
	v.secrets, err = g.play.Keeps(v.viewer)
	return v, publicError(err)
}

func (g *Game) playerIndex(id string) int {
	at := slices.IndexFunc(g.Players(), func(p Player) bool { return p.ID == id })
	if at < 0 {
		return value.None
	}
	return g.play.World.Title.Players.From + at
}

// Of is what the viewer may now know of an earlier position of the same game.
func (v *View) Of(earlier *Game) *View { return &View{earlier, v.viewer, v.secrets} }

// HasSecrets reports whether any variable of the title says who may see it.
func (t *Title) HasSecrets() bool { return t.book.HasSecrets() }

// Secrets reports whether the rules now keep anything from the viewer.
func (v *View) Secrets() bool { return v.secrets }

// Whole gives the game itself, for its record, its seed or an explanation, unless there are Secrets.
func (v *View) Whole() (*Game, error) {
	if v.secrets {
		return nil, fmt.Errorf("%w, and that would give it away", ErrSecret)
	}
	return v.game, nil
}

func (v *View) sight() play.Viewer {
	if v.secrets {
		return v.viewer
	}
	return play.Referee
}

// Redact takes out of an error whatever it might quote of a secret, if there are Secrets. It keeps the rule.
func (v *View) Redact(err error) error {
	var (
		refusal *Refusal
		fault   *Fault
		action  *ActionError
	)
	switch {
	case !v.secrets:
	case errors.As(err, &action):
		return fmt.Errorf("action %d fails, and the reason cannot be shown while %w", action.Action.ID, ErrSecret)
	case errors.As(err, &refusal):
		return &Refusal{Rule: refusal.Rule}
	case errors.As(err, &fault):
		return &Fault{fault.Rule, fault.Pos, "the details cannot be shown while " + ErrSecret.Error()}
	}
	return err
}

// State is [Game.State].
func (v *View) State() (State, error) {
	s, err := v.game.State()
	return s, v.Redact(err)
}

// Position is [Game.Position], with only the notes that the viewer may see.
func (v *View) Position() (Position, error) {
	p, err := v.game.position(v.sight())
	return p, v.Redact(err)
}

// Title is the title being played.
func (v *View) Title() *Title { return v.game.title }

// Network is [Game.Network].
func (v *View) Network() []Node { return v.game.Network() }

// BestRun is [Game.BestRun]. While there are Secrets, the run must be the viewer's to make.
func (v *View) BestRun(ctx context.Context, budget int) (Run, error) {
	run, err := v.game.BestRun(ctx, budget)
	if err != nil {
		return Run{}, v.Redact(err)
	}
	if err := v.MayJudge(run.Action); err != nil {
		return Run{}, err
	}
	return run, nil
}

// Line is a line of the log.
type Line struct {
	// Action is the number of the action that it belongs to or follows, or 0.
	Action int `json:"action"`
	// Kind is "heading", "move", "event", "effect" or "message". The effects after a move or an event are its details.
	Kind string `json:"kind"`
	Text string `json:"text"`
	// Player is the id of who decided on a move or sent a message.
	Player string `json:"player,omitempty"`
	// Caution says that a player should be told of it beforehand, as of a loan or a forced sale.
	Caution bool `json:"caution,omitempty"`
	// Rule is the rule behind it. A title that has secrets gives none until the game is over.
	Rule *Rule `json:"rule,omitempty"`
	// Secret says that it stands in for a move that the viewer may not know.
	Secret bool `json:"secret,omitempty"`
	// Correction says that the move is a referee's. Its Text ends with the reason.
	Correction bool `json:"correction,omitempty"`
}

// String is the line as [Game.Log] gives it: a heading between dashes, and an effect indented.
func (l Line) String() string {
	switch l.Kind {
	case "heading":
		return "-- " + l.Text + " --"
	case "effect":
		return "  " + l.Text
	}
	return l.Text
}

func publicLine(l play.Line) Line {
	line := Line{Action: l.Action, Kind: l.Kind, Text: l.Text, Player: l.Player, Caution: l.Caution, Secret: l.Secret,
		Correction: l.Correction}
	if l.Rule != nil {
		line.Rule = publicRule(l.Rule)
	}
	return line
}

// Log is the game's log. An action that set a secret is not described until the viewer has been allowed to see that secret.
func (v *View) Log() []Line {
	return each(v.game.play.Lines(v.sight()), publicLine)
}

// LogFrom is the number of the first action that Log has, after [Game.Fork] or [Game.Recent]. It is 0 for the whole log.
func (v *View) LogFrom() int { return v.game.play.LogFrom() }

// LogVersion changes whenever a line that Log has already given would now read differently.
func (v *View) LogVersion() int { return v.game.play.Revealed(v.viewer) }

// Last is [Game.Last], for the viewer who made that action. While there are Secrets, it has no automatic actions.
func (v *View) Last() Action {
	a := v.game.Last()
	if v.secrets {
		a.AutoActions = nil
	}
	return a
}

// OwnMoves lists the moves that the viewer can make, and unless there are Secrets, those of others that need the viewer's Consent.
func (v *View) OwnMoves() ([]Move, error) {
	moves, err := v.game.moves(v.game.play.LegalFor(v.viewer, !v.secrets))
	return moves, v.Redact(err)
}

// Moves is [Game.Moves], or while there are Secrets, OwnMoves.
func (v *View) Moves() ([]Move, error) {
	if v.secrets {
		return v.OwnMoves()
	}
	return v.game.Moves()
}

// MayJudge fails if there are Secrets and an action is not the viewer's to make, since its refusal could give one away.
func (v *View) MayJudge(a Action) error {
	if !v.secrets {
		return nil
	}
	action := internalAction(a)
	if entity, unknown := codec.ReadActor(v.game.play.World, &action); unknown == nil {
		makes, err := v.game.play.Makes(v.viewer, entity)
		if err != nil {
			return v.Redact(publicError(err))
		}
		if !makes {
			return fmt.Errorf("%w, so a move is only for its own player to make or try", ErrSecret)
		}
	}
	return nil
}

// Trial is what an action would do.
type Trial struct {
	// Action is as it would be recorded, Lines what it would add to the log, and State what would follow.
	Action Action   `json:"action"`
	Lines  []string `json:"lines"`
	State  State    `json:"state"`
	// Log is the Lines with their kinds, and Run is there if the action runs routes.
	Log []Line      `json:"log"`
	Run *RunAccount `json:"run,omitempty"`
}

// Try makes an action on a copy of the game. While there are Secrets it only judges it: there are no Lines, and the State is as it is now.
func (v *View) Try(a Action) (t Trial, err error) {
	t.Run, err = v.Account(a)
	if err != nil {
		return t, err
	}
	if v.secrets {
		written, err := v.game.play.Written(internalAction(a))
		if err != nil {
			return t, v.Redact(publicError(err))
		}
		t.Action, t.Lines, t.Log = publicAction(written), []string{}, []Line{}
		t.State, err = v.State()
		return t, err
	}
	after := &View{game: v.game.Fork(), viewer: v.viewer}
	after.game.play.Rules.Context = v.game.play.Rules.Context
	if err := after.game.Apply(a); err != nil {
		return t, err
	}
	after.secrets, err = after.game.play.Keeps(v.viewer)
	if err != nil {
		return t, publicError(err)
	}
	t.Log = after.Log()
	t.Action, t.Lines = after.Last(), each(t.Log, Line.String)
	t.State, err = after.State()
	return t, err
}

// Consent is the id of a player who must agree to an action at a hosted table, besides the one who makes it. It is empty if
// there is none. An illegal action may get its refusal here.
func (g *Game) Consent(a Action) (string, error) {
	player, err := g.play.Consent(internalAction(a))
	if err != nil {
		return "", publicError(err)
	}
	return g.playerID(player), nil
}
