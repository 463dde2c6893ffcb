package boards

cisleithania: {
	pack: "cisleithania"
	says: "The map and tiles of 1824 Cisleithania."

	clear: ["hexes", "supply"]

	hexes: {
		A4: {name: "Dresden", color: "red", track: "offboard=revenue:yellow_10|green_20|brown_30|gray_40,groups:Dresden,hide:1;path=a:4,b:_0,terminal:1;path=a:5,b:_0,terminal:1;border=edge:0"}
		A6: {track: "town=revenue:0;upgrade=cost:40,terrain:mountain"}
		A8: {track: "town=revenue:0"}
		A10: {track: "town=revenue:0;upgrade=cost:40,terrain:mountain"}
		A12: {color: "gray", track: "city=revenue:yellow_10|brown_40,loc:0;path=a:1,b:_0,terminal:1;path=a:5,b:_0,terminal:1;icon=name:mine,sticky:1", data: mine: true}
		A18: {name: "Krakau", track: "city=revenue:0;label=T"}
		A20: {track: "town=revenue:0"}
		A22: {color: "gray", track: "city=revenue:yellow_20|brown_60,loc:0;path=a:1,b:_0,terminal:1;path=a:5,b:_0,terminal:1;icon=name:mine,sticky:1", data: mine: true}
		A24: {name: "Kiew", color: "red", track: "offboard=revenue:yellow_10|green_30|brown_40|gray_50,groups:Kiew,hide:1;path=a:0,b:_0,terminal:1;path=a:5,b:_0,terminal:1;border=edge:4"}
		A26: {color: "red", track: "offboard=revenue:yellow_10|green_30|brown_40|gray_50,groups:Kiew;path=a:0,b:_0,terminal:1;border=edge:1"}
		B3: {color: "red", track: "offboard=revenue:yellow_10|green_20|brown_30|gray_40,groups:Dresden;path=a:4,b:_0,terminal:1;border=edge:3"}
		B5: {name: "Pilsen", track: "city=revenue:0"}
		B7: {}
		B9: {name: "Prag", track: "city=revenue:0;icon=name:bukowina_from,sticky:1"}
		B11: {}
		B13: {track: "town=revenue:0;town=revenue:0;upgrade=cost:20,terrain:water"}
		B15: {name: "Mährisch-Ostrau", track: "city=revenue:0", printed: "B15-1"}
		B17: {color: "gray", track: "path=a:0,b:3;path=a:1,b:4;path=a:1,b:3;path=a:0,b:4"}
		B19: {}
		B21: {}
		B23: {name: "Lemberg", track: "city=revenue:0", printed: "B23-2"}
		B25: {track: "town=revenue:0;town=revenue:0;upgrade=cost:20,terrain:water"}
		C6: {color: "gray", track: "city=revenue:yellow_10|brown_40;path=a:2,b:_0,terminal:1;path=a:3,b:_0,terminal:1;icon=name:mine,sticky:1", data: mine: true}
		C8: {}
		C10: {track: "town=revenue:0"}
		C12: {name: "Brünn", track: "city=revenue:0", printed: "C12-3"}
		C14: {}
		C16: {track: "town=revenue:0"}
		C20: {}
		C22: {}
		C24: {}
		C26: {name: "Tarnopol", track: "city=revenue:0;label=T", printed: "C26-1"}
		D9: {}
		D11: {}
		D13: {}
		D15: {}
		D23: {track: "upgrade=cost:40,terrain:mountain"}
		D25: {track: "town=revenue:0;icon=name:bukowina_to,sticky:1"}
		E6: {}
		E8: {name: "Linz", track: "city=revenue:0", printed: "E8-4"}
		E10: {track: "upgrade=cost:20,terrain:water"}
		E12: {name: "Wien", track: "city=revenue:30;path=a:0,b:_0;city=revenue:30;path=a:1,b:_1;city=revenue:30;path=a:2,b:_2;label=W;upgrade=cost:20,terrain:water;icon=name:bukowina_from,sticky:1"}
		E14: {name: "Preßburg", color: "red", track: "offboard=revenue:yellow_20|green_30|brown_40;path=a:0,b:_0,terminal:1;path=a:1,b:_0,terminal:1;path=a:2,b:_0,terminal:1;path=a:3,b:_0,terminal:1"}
		E24: {track: "town=revenue:0;upgrade=cost:40,terrain:mountain;icon=name:bukowina_to,sticky:1"}
		E26: {name: "Czernowitz", track: "city=revenue:0;label=T;icon=name:bukowina_to,sticky:1"}
		F7: {name: "Salzburg", track: "city=revenue:0", printed: "F7-5"}
		F9: {}
		F11: {track: "town=revenue:0;town=revenue:0;upgrade=cost:20,terrain:water"}
		F13: {}
		F25: {name: "Kronstadt", color: "red", track: "offboard=revenue:yellow_20|green_30|brown_40;path=a:2,b:_0,terminal:1;path=a:3,b:_0,terminal:1"}
		G2: {track: "town=revenue:0"}
		G4: {name: "Innsbruck", track: "city=revenue:0", printed: "G4-6"}
		G6: {}
		G8: {track: "upgrade=cost:40,terrain:mountain"}
		G10: {name: "Graz", track: "city=revenue:0", printed: "G10-7"}
		G12: {name: "Budapest", color: "red", track: "city=revenue:yellow_20|green_40|brown_60|gray_70;path=a:0,b:_0,terminal:1;path=a:1,b:_0,terminal:1;path=a:2,b:_0,terminal:1;path=a:3,b:_0,terminal:1"}
		H1: {name: "Mailand", color: "red", track: "offboard=revenue:yellow_10|green_30|brown_50|gray_70,groups:Mainland,hide:1;path=a:3,b:_0,terminal:1;path=a:4,b:_0,terminal:1;border=edge:5"}
		H3: {name: "Bozen", track: "city=revenue:0;upgrade=cost:40,terrain:mountain"}
		H5: {track: "upgrade=cost:40,terrain:mountain"}
		H7: {track: "upgrade=cost:40,terrain:mountain"}
		H9: {}
		H11: {}
		I2: {color: "red", track: "offboard=revenue:yellow_10|green_30|brown_50|gray_70,groups:Mainland;path=a:3,b:_0,terminal:1;border=edge:2"}
		I8: {name: "Triest", track: "city=revenue:0;label=T", printed: "I8-2"}
		I10: {name: "Bosnien", color: "red", track: "offboard=revenue:yellow_10|brown_50;path=a:1,b:_0,terminal:1;path=a:2,b:_0,terminal:1;path=a:3,b:_0,terminal:1"}
	}

	supply: {
		"1":   1, "2":  1, "3":  4, "4":  6, "5":   5, "6":   5, "7":   5, "8":   10, "9":  10, "55": 1
		"56":  1, "57": 5, "58": 8, "69": 1, "401": 3, "447": 2, "499": 1, "630": 1, "631": 1
		"14":  4, "15": 8, "16": 1, "17": 1, "18":  1, "19":  1, "20":  1, "23":  3, "24":  3, "25":  2
		"26":  2, "27": 2, "28": 1, "29": 1, "30":  1, "31":  1, "87":  3, "88":  3, "405": 3, "491": 1
		"619": 4
		"39":  1, "40":  1, "41":  1, "42": 1, "43": 1, "44": 1, "45": 1, "46": 1, "47": 1, "70": 1
		"493": 1, "497": 2, "611": 6
		"494": 1, "496": 1
	}
}
