package boards

cisleithania: {
	pack: "cisleithania"
	says: "The map and tiles of 1824 Cisleithania, as changes to those of 1824."

	remove: supply: ["498", "490", "126", "495"]
	remove: hexes: [
		"C18", "D17", "D19", "D21", "E16", "E18", "E20", "E22", "F15", "F17", "F19", "F21", "F23", "G14", "G16", "G18", "G20", "G22", "G24",
		"G26", "G28", "H13", "H15", "H17", "H19", "H21", "H23", "H25", "H27", "I12", "I14", "I16", "I18", "I20", "I22", "J11", "J13", "J15",
	]

	replace: hexes: {
		B9: {name: "Prag", track: "city=revenue:0;icon=name:bukowina_from,sticky:1"}
		"B13 B25 F11": {track: "town=revenue:0;town=revenue:0;upgrade=cost:20,terrain:water"}
		B17: {color: "gray", track: "path=a:0,b:3;path=a:1,b:4;path=a:1,b:3;path=a:0,b:4"}
		D25: {track: "town=revenue:0;icon=name:bukowina_to,sticky:1"}
		E12: {name: "Wien", track: "city=revenue:30;path=a:0,b:_0;city=revenue:30;path=a:1,b:_1;city=revenue:30;path=a:2,b:_2;label=W;upgrade=cost:20,terrain:water;icon=name:bukowina_from,sticky:1"}
		E14: {name: "Preßburg", color: "red", track: "offboard=revenue:yellow_20|green_30|brown_40;path=a:0,b:_0,terminal:1;path=a:1,b:_0,terminal:1;path=a:2,b:_0,terminal:1;path=a:3,b:_0,terminal:1"}
		E24: {track: "town=revenue:0;upgrade=cost:40,terrain:mountain;icon=name:bukowina_to,sticky:1"}
		E26: {name: "Czernowitz", track: "city=revenue:0;label=T;icon=name:bukowina_to,sticky:1"}
		F25: {name: "Kronstadt", color: "red", track: "offboard=revenue:yellow_20|green_30|brown_40;path=a:2,b:_0,terminal:1;path=a:3,b:_0,terminal:1"}
		G12: {name: "Budapest", color: "red", track: "city=revenue:yellow_20|green_40|brown_60|gray_70;path=a:0,b:_0,terminal:1;path=a:1,b:_0,terminal:1;path=a:2,b:_0,terminal:1;path=a:3,b:_0,terminal:1"}
		H3: {name: "Bozen", track: "city=revenue:0;upgrade=cost:40,terrain:mountain"}
		H11: {}
		I10: {name: "Bosnien", color: "red", track: "offboard=revenue:yellow_10|brown_50;path=a:1,b:_0,terminal:1;path=a:2,b:_0,terminal:1;path=a:3,b:_0,terminal:1"}
	}

	// Records number the printed tiles that are alike, so with fewer cities these have other ids.
	amend: hexes: {B15: printed: "B15-1", B23: printed: "B23-2", C12: printed: "C12-3", E8: printed: "E8-4"}
	amend: hexes: {F7: printed: "F7-5", G4: printed: "G4-6", G10: printed: "G10-7", I8: printed: "I8-2"}
}
