package boards

north_east_usa: {
	pack: "north_east_usa"
	says: "The map and tiles of 1830."

	setup: layout: "pointy"

	hexes: {
		"B12 B14 B22 C7 C9 C23 D8 D16 D18 D20 E3 E13 E15 F12 F14 F18 G3 G5 G9 G11 H2 H6 H8 H14 I3 I5 I7 I9 I13 J4 J6 J8": {}
		"C21 D22 E17 E21 G13 G15 I11 J10 J12": {track: "upgrade=cost:120,terrain:mountain"}
		"B18 C19 D6 I17": {track: "upgrade=cost:80,terrain:water"}

		A9: {color: "red", track: "offboard=revenue:yellow_30|brown_50,groups:Canada,hide:1;path=a:5,b:_0;border=edge:4"}
		A11: {name: "Canadian West", color: "red", track: "offboard=revenue:yellow_30|brown_50,groups:Canada;path=a:5,b:_0;path=a:0,b:_0;border=edge:1"}
		A17: {color: "gray", track: "path=a:0,b:5"}
		A19: {name: "Montreal", color: "gray", track: "city=revenue:40;path=a:5,b:_0;path=a:0,b:_0"}
		B10: {name: "Barrie", track: "city=revenue:0", printed: "city-2"}
		B16: {name: "Ottawa", track: "city=revenue:0;border=edge:5,type:impassable"}
		B20: {name: "Burlington", track: "town=revenue:0"}
		B24: {name: "Maritime Provinces", color: "red", track: "offboard=revenue:yellow_20|brown_30;path=a:1,b:_0;path=a:0,b:_0"}
		C11: {track: "border=edge:5,type:impassable"}
		C13: {track: "border=edge:0,type:impassable"}
		C15: {name: "Kingston", color: "gray", track: "town=revenue:10;path=a:1,b:_0;path=a:3,b:_0"}
		C17: {track: "upgrade=cost:120,terrain:mountain;border=edge:2,type:impassable"}
		D2: {name: "Lansing", color: "gray", track: "city=revenue:20;path=a:5,b:_0;path=a:4,b:_0"}
		D4: {name: "Flint", track: "town=revenue:0"}
		D10: {name: "Hamilton & Toronto", color: "yellow", track: "city=revenue:0;city=revenue:0;label=OO;upgrade=cost:80,terrain:water", printed: "D10-1"}
		D12: {track: "border=edge:2,type:impassable;border=edge:3,type:impassable"}
		D14: {name: "Rochester", color: "gray", track: "city=revenue:20;path=a:1,b:_0;path=a:4,b:_0;path=a:0,b:_0"}
		D24: {color: "gray", track: "path=a:1,b:0"}
		E5: {name: "Detroit & Windsor", color: "yellow", track: "city=revenue:0;city=revenue:0;label=OO;upgrade=cost:80,terrain:water"}
		E7: {name: "London", track: "town=revenue:0;border=edge:5,type:impassable"}
		E9: {color: "gray", track: "path=a:2,b:3"}
		E11: {name: "Dunkirk & Buffalo", color: "yellow", track: "city=revenue:0;city=revenue:0;label=OO"}
		E19: {name: "Albany", track: "city=revenue:0", printed: "city-0"}
		E23: {name: "Boston", color: "yellow", track: "city=revenue:30;path=a:3,b:_0;path=a:5,b:_0;label=B"}
		F2: {name: "Chicago", color: "red", track: "offboard=revenue:yellow_40|brown_70;path=a:3,b:_0;path=a:4,b:_0;path=a:5,b:_0"}
		F4: {name: "Toledo", track: "city=revenue:0;upgrade=cost:80,terrain:water"}
		F6: {name: "Cleveland", color: "gray", track: "city=revenue:30;path=a:5,b:_0;path=a:0,b:_0"}
		F8: {track: "border=edge:2,type:impassable"}
		F10: {name: "Erie", track: "town=revenue:0"}
		F16: {name: "Scranton", track: "city=revenue:0;upgrade=cost:120,terrain:mountain"}
		F20: {name: "New Haven & Hartford", track: "town=revenue:0;town=revenue:0"}
		F22: {name: "Providence", track: "city=revenue:0;upgrade=cost:80,terrain:water", printed: "F22-2"}
		F24: {name: "Mansfield", color: "gray", track: "town=revenue:10;path=a:1,b:_0;path=a:2,b:_0"}
		G7: {name: "Akron & Canton", track: "town=revenue:0;town=revenue:0"}
		G17: {name: "Reading & Allentown", track: "town=revenue:0;town=revenue:0"}
		G19: {name: "New York & Newark", color: "yellow", track: "city=revenue:40;city=revenue:40;path=a:3,b:_0;path=a:0,b:_1;label=NY;upgrade=cost:80,terrain:water"}
		H4: {name: "Columbus", track: "city=revenue:0", printed: "city-1"}
		H10: {name: "Pittsburgh", track: "city=revenue:0", printed: "city-3"}
		H12: {name: "Altoona", color: "gray", track: "city=revenue:10,loc:2.5;path=a:1,b:_0;path=a:4,b:_0;path=a:1,b:4"}
		H16: {name: "Lancaster", track: "city=revenue:0", printed: "city-4"}
		H18: {name: "Philadelphia & Trenton", color: "yellow", track: "city=revenue:0;city=revenue:0;label=OO", printed: "H18-1"}
		I1: {color: "red", track: "offboard=revenue:yellow_30|brown_60,groups:Gulf,hide:1;path=a:4,b:_0;border=edge:5"}
		I15: {name: "Baltimore", color: "yellow", track: "city=revenue:30;path=a:4,b:_0;path=a:0,b:_0;label=B"}
		I19: {name: "Atlantic City", color: "gray", track: "town=revenue:10;path=a:1,b:_0;path=a:2,b:_0"}
		J2: {name: "Gulf", color: "red", track: "offboard=revenue:yellow_30|brown_60,groups:Gulf;path=a:3,b:_0;path=a:4,b:_0;border=edge:2"}
		J14: {name: "Washington", track: "city=revenue:0;upgrade=cost:80,terrain:water", printed: "J14-1"}
		K13: {name: "Deep South", color: "red", track: "offboard=revenue:yellow_30|brown_40;path=a:2,b:_0;path=a:3,b:_0"}
		K15: {name: "Richmond", color: "gray", track: "city=revenue:20;path=a:2,b:_0"}
	}

	supply: {
		"1":  1, "2":  1, "3": 2, "4": 2, "7": 4, "8": 8, "9": 7, "55": 1, "56": 1, "57": 4
		"58": 2, "69": 1
		"14": 3, "15": 2, "16": 1, "18": 1, "19": 1, "20": 1, "23": 3, "24": 3, "25": 1, "26": 1
		"27": 1, "28": 1, "29": 1, "53": 2, "54": 1, "59": 2
		"39": 1, "40": 1, "41": 2, "42": 2, "43": 2, "44": 1, "45": 2, "46": 2, "47": 1, "61": 2
		"62": 1, "63": 3, "64": 1, "65": 1, "66": 1, "67": 1, "68": 1, "70": 1
	}

	waivers: {
		small_towns: {code: "dead-end", about: ["3", "4", "58"], reason: "Towns are never upgraded."}
		two_gulfs: {code: "group", about: ["J2"], reason: "The site leaves this hex out of the Gulf's group."}
	}

	quirks: two_gulfs: {
		says: "The two hexes of the Gulf are separate places, so a route may start in one and end in the other."
		of: ["site_rules", "first_release"]
		amend: hexes: J2: track: "offboard=revenue:yellow_30|brown_60;path=a:3,b:_0;path=a:4,b:_0;border=edge:2"
	}
}
