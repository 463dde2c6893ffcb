package lib

// Common departures from the standard track step.

two_lays: {
	pack: "two_lays"
	says: "A turn has two lays: two yellow tiles or one upgrade, unless a constant says otherwise."

	constants: {
		second_lay_fee: {says: "What the second lay costs, besides its terrain.", type: "int"}
		upgrade_and_yellow: {says: "Whether one of the two lays may be an upgrade. Otherwise an upgrade is the whole turn.", type: "bool"}
		lays_share_hex: {says: "Whether the second lay may be on the hex of the first.", type: "bool"}
	}

	points: "has_two_lays(company: Entity): bool": {says: "Every company has two lays.", value: true}

	values: {
		second_lay: {
			says:  "A second lay may follow a yellow tile, or an upgrade if the title allows that."
			point: "lay_remains"
			when:  "size(lays) == 1 && has_two_lays(company)"
			value: "upgrade_and_yellow || !lays[0].upgrade"
		}
		second_lay_fee: {says: "The second lay may have a fee.", point: "lay_fee", when: "some(lays)", value: "base + second_lay_fee"}
	}

	checks: [string]: {moves: ["lay_tile"], when: "some(lays) && is_lay_of_turn(actor)"}
	checks: {
		second_lay_elsewhere: {says: "The two lays must be on different hexes.", require: "lays_share_hex || hex != lays[0].hex"}
		second_lay_yellow: {says: "The second lay cannot be this upgrade.", require: "hex.color == 'white' || upgrade_and_yellow && !lays[0].upgrade"}
	}
}

permissive_track: {
	pack: "permissive_track"
	says: "An upgrade need not be of any use to its builder."
	exceptions: permissive_track: {says: "Any upgrade that the company's track meets is allowed.", checks: ["useful_lay"], when: true}
}
