package boards

import "strconv"

// Each minor of the 1822 family is a company, and a card in the minors' stack.
british_roster: {
	#minors: [string]: _
	tables: {
		for id, minor in #minors {
			companies: (id): {minor, order: strconv.Atoi(id), kind: "minor", recorded_as: "corporation", color: "#ffffff", tokens: [0]}
			privates: "M\(id)": {
				order: 50 + strconv.Atoi(id)
				name:  minor.name
				kind:  "minor"
				value: 100
				data: starts: id
				says: "Its winner owns minor \(id)."
			}
		}
	}
}

// The privates that 1822+ and 1822NRS add, with the train that one of them becomes.
british_extras: {
	privates: [=~"^P(19|20|21)$"]: {kind: "private", value: 0, data: acquired_by: ["major", "minor"]}
	privates: {
		P19: {order: 19, name: "Permanent L train", data: becomes_train: "LP", says: "A company may take it as an L train that never rusts and takes no room."}
		P20: {order: 20, name: "Savings of £5 a phase", data: {acquired_from: "3", saves_per_phase: 5}, says: "It pays £5 times the phase, and saves as much again. From phase 3 a company may close it for the savings. It closes in phase 7."}
		P21: {order: 21, name: "Humber bridge", income: 10, data: {acquired_from: "2", bridges: ["N21", "N23"], takes_track_step: true}, says: "From phase 2 a company may take it. With a token in Hull or Grimsby, it may close it to join them with free tiles."}
	}

	trains: LP: {order: 8, count: 1, price: 0, distance: [{stops: ["city"], visit: 1}, {stops: ["town"], visit: 1}], data: {local: true, extra: "permanent"}}
	waivers: permanent_local: {code: "train-price", about: ["5P"], reason: "The trains of privates are not bought."}

	quirks: second_tile_after_bridge: {
		says: "A major may lay a second yellow tile after one of the bridge's."
		amend: privates: P21: data: takes_track_step: false
	}
}
