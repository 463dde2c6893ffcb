package lib

ending_cell: {
	pack: "ending_cell"
	says: "The game ends when a price reaches a cell marked e."

	constants: ending_cell_ends: {
		says: "When it then ends: at_once, or with the round, the operating_round or the set that is in progress or next to come."
		type: "string"
		one_of: ["at_once", "round", "operating_round", "set"]
		value: "operating_round"
	}

	variables: ending_cell_reached: {says: "Whether a price has ever been in an ending cell.", type: "bool"}

	triggers: reach_ending_cell: {
		says: "A price that reaches an ending cell brings the end, even if it falls again."
		on:   "price_moved"
		when: "company.marked('end')"
		do: [{if: "!ending_cell_reached", caution: "{company}'s price brings on the end of the game"}, {set: ending_cell_reached: true}, {if: "ending_cell_ends == 'at_once'", end_game: "'stock_market'"}]
	}

	displays: ending_cell: {
		says:   "The game is to end once a price has been in an ending cell."
		label:  "A price in an ending cell"
		place:  "ending"
		value:  "(ending_cell_reached ? 'has been reached, which ends' : 'ends') + ' the game' + (ending_cell_ends == 'at_once' ? ' at once' : ' with the ' + ending_cell_ends.replace('_', ' '))"
		urgent: "ending_cell_reached"
	}

	values: {
		ending_cell: {says: "The game is to end once a price has been in an ending cell.", point: "end_reason", when: "ending_cell_reached", value: "'stock_market'"}
		ending_cell_round: {
			says:  "It ends with the round that the title names."
			point: "last_round"
			when:  "ending == 'stock_market' && ending_cell_ends != 'set'"
			value: "ending_cell_ends == 'round' || round == 'operating'"
		}
	}
}
