package boards

canada: {
	pack: "canada"
	says: "The map and tiles of 1867."

	setup: layout: "flat"

	hexes: {
		"B6 B8 C5 C7 C19 D4 D6 D14 E3 E5 E7 E9 F2 F4 F6 F10 F12 F14 G3 G5 G7 G9 G11 G13 H4 H6 H8 H12": {}
		"I5 I7 I9 I11 I13 J6 J8 J10 J14 K5 K7 K9 L6 L8 M5 M7 N6 O11": {}
		C9: {track: "border=edge:0,type:impassable;border=edge:5,type:impassable"}
		C11: {track: "border=edge:0,type:impassable;border=edge:3,type:impassable;border=edge:4,type:impassable"}
		C13: {track: "border=edge:3,type:impassable"}
		D10: {track: "border=edge:2,type:impassable;border=edge:1,type:impassable;border=edge:0,type:impassable;border=edge:5,type:impassable"}
		D12: {track: "border=edge:3,type:impassable;border=edge:4,type:impassable"}
		D18: {track: "border=edge:5,type:impassable"}
		E11: {track: "border=edge:2,type:impassable;border=edge:1,type:impassable"}
		K11: {track: "upgrade=cost:20,terrain:water"}
		"M11 N10": {track: "border=edge:2,type:water,cost:80;border=edge:3,type:water,cost:80"}
		N8: {track: "border=edge:0,type:water,cost:80;border=edge:5,type:water,cost:80"}
		O9: {track: "border=edge:2,type:water,cost:80"}
		B16: {color: "gray", track: "path=a:0,b:5"}
		C3: {color: "gray", track: "path=a:0,b:4;border=edge:4"}
		E1: {color: "gray", track: "path=a:1,b:5;border=edge:1"}
		L14: {color: "gray", track: "path=a:2,b:3"}

		A7: {name: "Sault Ste. Marie", color: "red", track: "offboard=revenue:yellow_20|green_30|brown_40|gray_40;path=a:4,b:_0;path=a:5,b:_0"}
		A17: {color: "red", track: "offboard=revenue:yellow_30|green_40|brown_50|gray_70,groups:Detroit,hide:1;path=a:5,b:_0;border=edge:0"}
		A19: {name: "Detroit", color: "red", track: "offboard=revenue:yellow_30|green_40|brown_50|gray_70,groups:Detroit;path=a:4,b:_0;border=edge:3"}
		B18: {name: "Sarnia", track: "town=revenue:0"}
		C15: {name: "Goderich", track: "town=revenue:0"}
		C17: {name: "London", track: "city=revenue:0", printed: "C17-4"}
		D2: {name: "Timmins", color: "gray", track: "city=revenue:40;path=a:0,b:_0;path=a:1,b:_0;path=a:4,b:_0;path=a:5,b:_0;border=edge:1;border=edge:4"}
		D8: {name: "Sudbury", track: "city=revenue:0"}
		D16: {name: "Berlin", track: "city=revenue:0;label=Y", printed: "D16-1"}
		E13: {name: "Barrie", track: "city=revenue:0", printed: "E13-2"}
		E15: {name: "Guelph", track: "city=revenue:0", printed: "E15-3"}
		E17: {name: "Hamilton", track: "city=revenue:0;label=Y"}
		E19: {color: "blue", track: "offboard=revenue:10;path=a:3,b:_0;border=edge:2,type:impassable"}
		F8: {name: "North Bay", track: "city=revenue:0", printed: "F8-1"}
		F16: {name: "Toronto", color: "yellow", track: "city=revenue:30;city=revenue:30;path=a:1,b:_0;path=a:4,b:_1;label=T"}
		F18: {name: "Buffalo", color: "red", track: "offboard=revenue:yellow_30|green_40|brown_50|gray_60;path=a:2,b:_0"}
		G15: {name: "Peterborough", track: "city=revenue:0;stub=edge:1"}
		H10: {name: "Pembroke", track: "town=revenue:0"}
		H14: {name: "Belleville", track: "town=revenue:0;border=edge:0,type:impassable"}
		H16: {color: "blue", track: "offboard=revenue:10;path=a:2,b:_0;path=a:4,b:_0;border=edge:3,type:impassable"}
		I15: {name: "Kingston", track: "city=revenue:0", printed: "I15-5"}
		J12: {name: "Ottawa", track: "city=revenue:0;label=Y;future_label=label:O,color:gray;upgrade=cost:20,terrain:water"}
		K13: {name: "Cornwall", track: "town=revenue:0;stub=edge:4"}
		L10: {name: "St. Jerome", track: "town=revenue:0;border=edge:5,type:water,cost:80;stub=edge:0"}
		L12: {name: "Montreal", color: "yellow", track: "city=revenue:40;city=revenue:40;city=revenue:40,loc:5;path=a:1,b:_0;path=a:3,b:_1;label=M;upgrade=cost:20,terrain:water"}
		M9: {name: "Trois-Rivières", track: "city=revenue:0;border=edge:5,type:water,cost:80;border=edge:0,type:water,cost:80"}
		M13: {name: "Granby", track: "town=revenue:0"}
		M15: {name: "New England", color: "red", track: "offboard=revenue:yellow_30|green_40|brown_50|gray_60;path=a:3,b:_0"}
		N12: {name: "Sherbrooke", track: "city=revenue:0", printed: "N12-6"}
		O7: {name: "Quebec", track: "city=revenue:0;label=Y", printed: "O7-2"}
		O13: {name: "Maine", color: "red", track: "offboard=revenue:yellow_20|green_30|brown_40|gray_40;path=a:2,b:_0;path=a:3,b:_0"}
		P8: {name: "Maritime Provinces", color: "red", track: "offboard=revenue:yellow_30|green_30|brown_40|gray_40;path=a:2,b:_0;path=a:1,b:_0"}
	}

	tiles: {
		X1: {color: "green", track: "city=revenue:50;city=revenue:50;city=revenue:50;path=a:0,b:_0;path=a:_0,b:3;path=a:1,b:_1;path=a:_1,b:4;path=a:2,b:_2;path=a:_2,b:5;label=M"}
		X2: {color: "green", track: "city=revenue:50;city=revenue:50;city=revenue:50;path=a:0,b:_0;path=a:_0,b:3;path=a:1,b:_1;path=a:_1,b:5;path=a:2,b:_2;path=a:_2,b:4;label=M"}
		X3: {color: "green", track: "city=revenue:50;city=revenue:50;city=revenue:50;path=a:0,b:_0;path=a:_0,b:4;path=a:1,b:_1;path=a:_1,b:2;path=a:3,b:_2;path=a:_2,b:5;label=M"}
		X4: {color: "green", track: "city=revenue:50;city=revenue:50;city=revenue:50;path=a:0,b:_0;path=a:_0,b:3;path=a:1,b:_1;path=a:_1,b:2;path=a:4,b:_2;path=a:_2,b:5;label=M"}
		X5: {color: "brown", track: "city=revenue:70,slots:2;city=revenue:70;path=a:0,b:_1;path=a:1,b:_0;path=a:2,b:_0;path=a:3,b:_1;path=a:4,b:_0;path=a:5,b:_0;label=M"}
		X6: {color: "brown", track: "city=revenue:70,slots:2;city=revenue:70;path=a:0,b:_0;path=a:3,b:_0;path=a:4,b:_0;path=a:5,b:_0;path=a:1,b:_1;path=a:2,b:_1;label=M"}
		X7: {color: "brown", track: "city=revenue:70,slots:2;city=revenue:70;path=a:0,b:_0;path=a:1,b:_0;path=a:2,b:_1;path=a:3,b:_0;path=a:4,b:_1;path=a:5,b:_0;label=M"}
		X8: {color: "gray", track: "city=revenue:60,slots:3;path=a:0,b:_0;path=a:1,b:_0;path=a:2,b:_0;path=a:3,b:_0;path=a:4,b:_0;path=a:5,b:_0;label=O"}
	}

	supply: {
		"3":   2, "4":   4, "5":   2, "6":   2, "7":   "unlimited", "8": "unlimited", "9": "unlimited", "14": 2, "15":  4, "16":  2
		"17":  2, "18":  2, "19":  2, "20":  2, "21":  2, "22":          2, "23":          5, "24":           5, "25":  4, "26":  2
		"27":  2, "28":  2, "29":  2, "30":  2, "31":  2, "39":          2, "40":          2, "41":           2, "42":  2, "43":  2
		"44":  2, "45":  2, "46":  2, "47":  2, "57":  2, "58":          4, "63":          3, "70":           2, "87":  2, "88":  2
		"120": 1, "122": 1, "124": 1, "201": 3, "202": 3, "204":         2, "207":         5, "208":          2, "611": 3, "619": 2
		"621": 2, "622": 2, "623": 3, "624": 1, "625": 1, "626":         1, "637":         1, "639":          1, "801": 2, "911": 3
		X1:    1, X2:    1, X3:    1, X4:    1, X5:    1, X6:            1, X7:            1, X8:             1
	}

	waivers: {
		peninsula: {code: "stray-hex", about: ["C11"], reason: "The map has this hex, though no track fits on it."}
		third_city: {code: "loose-stop", about: ["L12"], reason: "Montreal's third city gets its track with the green tile."}
		spare_tile: {code: "label", about: ["207"], reason: "The box has five."}
	}
}

// The stock market of 1867.
canadian_market: ["35 40 45 50m 55m 60m 65m 70p 80p 90p 100pv 110pv 120pv 135pv 150jv 165jvx 180j 200j 220 245 270 300 330 360 400 440 490 540"]
