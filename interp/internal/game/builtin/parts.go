package builtin

import "github.com/trestle18xx/trestle/interp/internal/lang/expr"

// The parts of the state. Each query says which it reads, and each effect adds those that it
// changes to World.changed, so that an answer can be kept for as long as it holds.
const (
	partCash       expr.Parts = 1 << iota // and whether the bank has broken
	partOwners                            // of privates
	partPresidents                        // of companies
	partOpen                              // which entities are in the game
	partRoster                            // the same, of players and companies alone
	partCharters                          // the certificates that exist, and any change to them but a gift
	partShares                            // who holds each
	partPrices
	partMarks  // of the cells that companies are in
	partSides  // of train cards
	partTrains // who has each
	partTiles
	partTokens // and reservations
	partPhase

	firstAssetPart = iota
	assetParts     = 10

	// Parts is how many there are. The rules number their own from here.
	Parts = firstAssetPart + assetParts
)

// The rules read some parts without a query.
const (
	Sides = partSides
	// Locals is all that a Local query can read.
	Locals = partTiles | partPhase
)

// Assets is the part for the certificates and trains of an entity. Several entities share each.
func Assets(entity int) expr.Parts { return 1 << firstAssetPart << (uint(entity) % assetParts) }

// watch is ask for a query that reads some parts of the state, besides those of its group.
func watch(parts expr.Parts, signature, doc string, f Asker) Query {
	return ask(signature, doc, f).and(parts)
}

// reading returns queries marked as reading some parts of the state.
func reading(parts expr.Parts, queries []Query) (marked []Query) {
	for _, q := range queries {
		marked = append(marked, q.and(parts))
	}
	return marked
}
