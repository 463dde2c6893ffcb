package interp_test

import (
	"errors"
	"fmt"
	"log"
	"sync"
	"testing/fstest"

	"github.com/trestle18xx/trestle/interp"
)

// title compiles a title of a library for three players.
func title(library interp.Library, name string) *interp.Title {
	definition, err := library.Find(name)
	check(err)
	title, err := definition.Title(interp.Setup{Players: 3})
	check(err)
	return title
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}

// Any fs.FS can hold titles: a folder on disk, an embed.FS, or a map.
func ExampleLibrary() {
	files := fstest.MapFS{"house.cue": {Data: []byte(`
titles: "Short 1830": {
	language: 1
	extends:  "1830"
	players: {min: 3, max: 4}
	replace: setup: bank: 7000
}`)}}
	library := interp.Library{Folders: []interp.Folder{{FS: files, Name: "mine"}}}

	definition, err := library.Find("short 1830")
	check(err)
	title, err := definition.Title(interp.Setup{Players: 4})
	check(err)
	fmt.Println(definition.Info().Name, "has a bank of", title.Components().Bank)
	// Output: Short 1830 has a bank of 7000
}

func ExampleGame_Apply() {
	game, err := title(interp.Library{}, "18Scan").NewGame(1)
	check(err)
	moves, err := game.Moves()
	check(err)
	bid := moves[0]
	fmt.Printf("%s from %d to %d\n", bid.Action.Type, bid.Range.Min, bid.Range.Max)

	var refusal *interp.Refusal
	if errors.As(game.Apply(bid.At(12)), &refusal) {
		fmt.Println("refused by", refusal.Rule.Name)
	}

	check(game.Apply(bid.At(15)))
	lines := game.Log()
	fmt.Println(lines[len(lines)-1])
	// Output:
	// bid from 0 to 480
	// refused by higher_bid
	// Player 1 bids K15 for the right to buy a private
}

// A search tries each move on a copy, and leaves the game as it is.
func ExampleGame_Clone() {
	game, err := title(interp.Library{}, "1830").NewGame(1)
	check(err)
	moves, err := game.Moves()
	check(err)

	cash := func(g *interp.Game) int {
		state, err := g.State()
		check(err)
		return state.Players["1"].Cash
	}
	for _, move := range moves {
		trial := game.Clone()
		check(trial.Apply(move.Action))
		if cash(trial) < cash(game) {
			fmt.Println("taking", move.Action.Company, "leaves", cash(trial), "of", cash(game))
		}
	}
	// Output: taking SV leaves 780 of 800
}

// A fork leaves the past behind, which suits a program that holds many positions.
func ExampleGame_Fork() {
	game, err := title(interp.Library{}, "18Scan").NewGame(1)
	check(err)
	check(game.Apply(interp.Action{Type: "pass", Entity: "1", EntityType: "player"}))

	fork := game.Fork()
	check(fork.Apply(interp.Action{Type: "pass", Entity: "2", EntityType: "player"}))
	fmt.Println(fork.Last().ID, fork.Log())
	_, err = fork.Clone().Record()
	fmt.Println(err)
	// Output:
	// 2 [Player 2 drops out of the bidding]
	// a fork of a game has no record
}

// A title declares a hook, and the program that loads it supplies the function.
func ExampleHook1() {
	files := fstest.MapFS{"house.cue": {Data: []byte(`
titles: Handicap: {
	language: 1
	extends:  "1830"
	players: {min: 3, max: 3}
	hooks: handicap: {says: "What the club's ladder gives a player.", takes: "name: string", gives: "int"}
	triggers: head_start: {
		says: "Each player starts with their handicap."
		on:   "game_started"
		do: [{each: p: "players", do: [{pay: {from: "bank", to: "p", amount: "handicap(p.name)"}}]}]
	}
}`)}}
	ladder := map[string]int{"Player 2": 50}
	library := interp.Library{
		Folders: []interp.Folder{{FS: files}},
		Hooks:   map[string]interp.Hook{"handicap": interp.Hook1(func(name string) (int, error) { return ladder[name], nil })},
	}

	game, err := title(library, "Handicap").NewGame(1)
	check(err)
	state, err := game.State()
	check(err)
	fmt.Println(state.Players["1"].Cash, state.Players["2"].Cash)
	// Output: 800 850
}

// One Title serves many goroutines, each with a Game of its own.
func ExampleTitle_NewGame_concurrent() {
	shared := title(interp.Library{}, "18Scan")
	over := make([]bool, 3)
	var games sync.WaitGroup
	for i := range over {
		games.Go(func() {
			game, err := shared.NewGame(int64(i))
			check(err)
			check(interp.NewBot(int64(i), 0).Finish(game))
			over[i] = game.Over()
		})
	}
	games.Wait()
	fmt.Println(over)
	// Output: [true true true]
}
