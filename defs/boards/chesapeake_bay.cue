package boards

chesapeake_bay: {
	pack: "chesapeake_bay"
	says: "The map and tiles of 18Chesapeake."

	setup: layout: "flat"

	hexes: {
		"B6 B8 B10 C3 C7 C9 C11 E7 E9 E13 F4 F6 F12 G5 G7 H2 I3 I7 J8 J10 L4": {}
		"F10 G9 G11 H12": {track: "upgrade=cost:40,terrain:water"}
		"B12 D4 D6 D10 E5": {track: "upgrade=cost:80,terrain:mountain"}

		A3: {color: "red", track: "city=revenue:yellow_40|green_50|brown_60|gray_80,groups:Pittsburgh,hide:1;path=a:5,b:_0;border=edge:4"}
		A7: {name: "Ohio", color: "red", track: "offboard=revenue:yellow_40|green_60|brown_80|gray_100;path=a:4,b:_0;path=a:5,b:_0"}
		A13: {color: "red", track: "offboard=revenue:yellow_40|green_50|brown_60|gray_80,groups:West Virginia Coal,hide:1;path=a:4,b:_0;border=edge:5"}
		B2: {name: "Pittsburgh", color: "red", track: "offboard=revenue:yellow_40|green_50|brown_60|gray_80,groups:Pittsburgh;path=a:0,b:_0;border=edge:1"}
		B4: {name: "Charleroi & Connellsville", track: "town=revenue:0;town=revenue:0"}
		B14: {name: "West Virginia Coal", color: "red", track: "offboard=revenue:yellow_40|green_50|brown_60|gray_80,groups:West Virginia Coal;path=a:3,b:_0;path=a:4,b:_0;border=edge:2"}
		C5: {name: "Green Spring", track: "city=revenue:0"}
		C13: {name: "Lynchburg", track: "city=revenue:0;upgrade=cost:80,terrain:mountain"}
		D2: {name: "Berlin", track: "city=revenue:0;upgrade=cost:80,terrain:mountain", printed: "D2-1"}
		D8: {name: "Leesburg", track: "city=revenue:0;upgrade=cost:80,terrain:mountain", printed: "D8-2"}
		D12: {name: "Charlottesville", track: "city=revenue:0", printed: "D12-1"}
		E1: {color: "gray", track: "path=a:1,b:5"}
		E3: {name: "Hagerstown", track: "city=revenue:0", printed: "E3-2"}
		E11: {name: "Fredericksburg", track: "town=revenue:0"}
		F2: {name: "Harrisburg", track: "city=revenue:0", printed: "F2-3"}
		F8: {name: "Washington DC", track: "city=revenue:0;label=DC"}
		F14: {color: "gray", track: "path=a:3,b:4"}
		G1: {color: "gray", track: "path=a:1,b:5;path=a:0,b:1"}
		G3: {name: "Columbia", track: "town=revenue:0;upgrade=cost:40,terrain:water"}
		G13: {name: "Richmond", track: "city=revenue:0", printed: "G13-4"}
		H4: {name: "Strasburg", track: "city=revenue:0;upgrade=cost:40,terrain:water"}
		H6: {name: "Baltimore", color: "yellow", track: "city=revenue:30;city=revenue:30;path=a:1,b:_0;path=a:4,b:_1;label=OO;upgrade=cost:40,terrain:water"}
		H14: {name: "Norfolk", color: "red", track: "offboard=revenue:yellow_30|green_40|brown_50|gray_60;path=a:2,b:_0"}
		I5: {name: "Wilmington", track: "town=revenue:0;upgrade=cost:40,terrain:water"}
		I9: {name: "Delmarva Peninsula", color: "gray", track: "town=revenue:30;path=a:3,b:_0;path=a:_0,b:5"}
		J2: {name: "Allentown", track: "city=revenue:0", printed: "J2-5"}
		J4: {name: "Philadelphia", color: "yellow", track: "city=revenue:30;city=revenue:30;path=a:0,b:_0;path=a:3,b:_1;label=OO"}
		J6: {name: "Camden", track: "city=revenue:0;upgrade=cost:40,terrain:water", printed: "J6-1"}
		K1: {name: "Easton", color: "gray", track: "town=revenue:30;path=a:0,b:_0;path=a:_0,b:1"}
		K3: {name: "Trenton & Amboy", track: "town=revenue:0;town=revenue:0"}
		K5: {name: "Burlington & Princeton", track: "town=revenue:0;town=revenue:0"}
		K7: {color: "gray", track: "path=a:2,b:3"}
		L2: {name: "New York", color: "red", track: "offboard=revenue:yellow_40|green_60|brown_80|gray_100;path=a:0,b:_0;path=a:1,b:_0"}
	}

	tiles: {
		X1: {color: "yellow", track: "city=revenue:30;path=a:0,b:_0;path=a:4,b:_0;label=DC"}
		X2: {color: "green", track: "city=revenue:40,slots:2;path=a:0,b:_0;path=a:2,b:_0;path=a:1,b:_0;path=a:4,b:_0;path=a:5,b:_0;label=DC"}
		X3: {color: "green", track: "city=revenue:40;city=revenue:40;path=a:0,b:_0;path=a:_0,b:2;path=a:3,b:_1;path=a:_1,b:5;label=OO"}
		X4: {color: "green", track: "city=revenue:40;city=revenue:40;path=a:0,b:_0;path=a:_0,b:1;path=a:2,b:_1;path=a:_1,b:3;label=OO"}
		X5: {color: "green", track: "city=revenue:40;city=revenue:40;path=a:3,b:_0;path=a:_0,b:5;path=a:0,b:_1;path=a:_1,b:4;label=OO"}
		X6: {color: "brown", track: "city=revenue:70,slots:3;path=a:0,b:_0;path=a:1,b:_0;path=a:2,b:_0;path=a:3,b:_0;path=a:4,b:_0;path=a:5,b:_0;label=DC"}
		X7: {color: "brown", track: "city=revenue:50,slots:2;path=a:0,b:_0;path=a:1,b:_0;path=a:2,b:_0;path=a:5,b:_0;path=a:4,b:_0;label=OO"}
		X8: {color: "gray", track: "city=revenue:100,slots:4;path=a:0,b:_0;path=a:1,b:_0;path=a:2,b:_0;path=a:3,b:_0;path=a:4,b:_0;path=a:5,b:_0;label=DC"}
		X9: {color: "gray", track: "city=revenue:70,slots:3;path=a:0,b:_0;path=a:1,b:_0;path=a:2,b:_0;path=a:4,b:_0;path=a:5,b:_0;label=OO"}
	}

	supply: {
		"1":   1, "2":            1, "3":  2, "4":  2, "7":  "unlimited", "8": "unlimited"
		"9":   "unlimited", "55": 1, "56": 1, "57": 7, "58": 2, "69":          1
		X1:    1
		"14":  5, "15": 6, "16": 1, "19": 1, "20": 1, "23": 3, "24": 3, "25": 2, "26": 1, "27": 1
		"28":  1, "29": 1, X2:   1, X3:   1, X4:   1, X5:   1
		"39":  1, "40": 1, "41": 1, "42": 1, "43": 2, "44": 1, "45": 1, "46": 1, "47": 2, "70": 1
		"611": 5, X6:   1, X7:   2
		"915": 1, X8:   1, X9:   1
	}

	waivers: {
		the_bay: {code: "hole", about: ["H8"], reason: "This is Chesapeake Bay."}
		small_towns: {code: "dead-end", about: ["3", "4", "58"], reason: "Towns are never upgraded."}
	}
}
