// What the cookbook's scenarios share. The test adds this to each of their files.

// SR 1 is about to start. A has 480 and the Coach, B 450 and the Ferry, C 420 and the Mine.
_open: ["A bid company=Coach price=20", "B bid company=Ferry price=50", "C bid company=Mine price=80"]

_floats: {
	_id:    string
	_cell:  string
	_owner: string
	arrange: [
		{call: "start_company(company('\(_id)'), cell('\(_cell)'), \(_owner))"},
		{give: {what: "ipo.holding(company('\(_id)')).take(3)", to: _owner}},
		{call: "settle(company('\(_id)'))"},
		{call: "place_home(company('\(_id)'))"},
	]
}

// A holds half of RED, which has 800, and B half of BLUE, which has 600.
_red: _floats & {_id: "RED", _cell: "80,1,3", _owner: "A"}
_blue: _floats & {_id: "BLUE", _cell: "60,2,2", _owner: "B"}

// Straight track from the West through Ashby, Midway and Kingsbury to the East.
_line: tiles: ["B4 57/1", "B6 4/1", "B8 57/1", "B10 9/1"]

// Track from Ashby through the river and Dunmore to Eastport.
_south_line: tiles: ["B4 57/2", "C5 8/2", "C7 57/1", "C9 9/1", "C11 57/1"]

_train: {
	for id in ["RED", "BLUE"] for name in ["2", "3"] {
		"\(id) \(name)": arrange: [{give: {what: "depot.trains.find(t, t.type.name == '\(name)')", to: "company('\(id)')"}}]
	}
}
_phase: {for name in ["3", "4"] {(name): arrange: [{start_phase: "phase('\(name)')"}]}}
_at: {for name in ["token", "routes", "trains"] {(name): until: "step == '\(name)'"}}
_operate: round: "operating"
