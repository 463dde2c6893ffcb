_two_taken: ["C bid company=Coach", {expect: "C.cash": 480}, "B bid company=Ferry"]

scenarios: {
	"only the last private can be passed": script: [{refuse: "C pass", by: "decline_card"}]
	"each pass makes it cheaper": script: [_two_taken, "A pass", "C bid company=Mine", {expect: {"C.cash": 380, round: "stock", acting: "A"}}]
	"it is forced on a player for its debt": script: [
		_two_taken, "A pass", "C pass", "B pass", "A pass", {expect: {"C.privates": ["Coach", "Mine"], "C.cash": 440}},
	]
}
