import "github.com/trestle18xx/trestle/defs/lib"

// No shipped title has these packs.
titles: Packed: {
	language: 1
	extends:  "1889"
	packs: [lib.one_bank_train, lib.ending_cell]
	replace: setup: market: ["50 60 70p 80 90 100e"]
}
