package boards

austria_hungary: {
	pack: "austria_hungary"
	says: "The map and tiles of 1824."

	hexes: {
		"B7 B11 B17 B19 B21 C8 C14 C20 C22 C24 D9 D11 D13 D15 D17 E6 E18 E22 F9 F13 F15 F21 F25 G6 G12 G14 G22 G24 H9 H13 H19 H21 I10 I12 I14": {}
		"E10 G16": {track: "upgrade=cost:20,terrain:water"}
		"C18 D21 D23 G8 H5 H7": {track: "upgrade=cost:40,terrain:mountain"}
		"A8 A20 C10 C16 D25 E20 F19 G2 G20 H11 I20 I22": {track: "town=revenue:0"}
		"B13 B25 F11 I16": {track: "town=revenue:0;town=revenue:0"}
		"H17 I18": {track: "town=revenue:0;upgrade=cost:20,terrain:water"}
		"A6 A10 E24": {track: "town=revenue:0;upgrade=cost:40,terrain:mountain"}

		A4: {name: "Dresden", color: "red", track: "offboard=revenue:yellow_10|green_20|brown_30|gray_40,groups:Dresden,hide:1;path=a:4,b:_0,terminal:1;path=a:5,b:_0,terminal:1;border=edge:0"}
		A12: {color: "gray", track: "city=revenue:yellow_10|brown_40,loc:0;path=a:1,b:_0,terminal:1;path=a:5,b:_0,terminal:1;icon=name:mine,sticky:1", data: mine: true}
		A18: {name: "Krakau", track: "city=revenue:0;label=T"}
		A22: {color: "gray", track: "city=revenue:yellow_20|brown_60,loc:0;path=a:1,b:_0,terminal:1;path=a:5,b:_0,terminal:1;icon=name:mine,sticky:1", data: mine: true}
		A24: {name: "Kiew", color: "red", track: "offboard=revenue:yellow_10|green_30|brown_40|gray_50,groups:Kiew,hide:1;path=a:0,b:_0,terminal:1;path=a:5,b:_0,terminal:1;border=edge:4"}
		A26: {color: "red", track: "offboard=revenue:yellow_10|green_30|brown_40|gray_50,groups:Kiew;path=a:0,b:_0,terminal:1;border=edge:1"}
		B3: {color: "red", track: "offboard=revenue:yellow_10|green_20|brown_30|gray_40,groups:Dresden;path=a:4,b:_0,terminal:1;border=edge:3"}
		B5: {name: "Pilsen", track: "city=revenue:0"}
		B9: {name: "Prag", track: "city=revenue:0", printed: "B9-1"}
		B15: {name: "Mährisch-Ostrau", track: "city=revenue:0", printed: "B15-2"}
		B23: {name: "Lemberg", track: "city=revenue:0", printed: "B23-3"}
		C6: {color: "gray", track: "city=revenue:yellow_10|brown_40;path=a:2,b:_0,terminal:1;path=a:3,b:_0,terminal:1;icon=name:mine,sticky:1", data: mine: true}
		C12: {name: "Brünn", track: "city=revenue:0", printed: "C12-4"}
		C26: {name: "Tarnopol", track: "city=revenue:0;label=T", printed: "C26-1"}
		D19: {name: "Kaschau", track: "city=revenue:0;upgrade=cost:40,terrain:mountain"}
		E8: {name: "Linz", track: "city=revenue:0", printed: "E8-5"}
		E12: {name: "Wien", track: "city=revenue:30;path=a:0,b:_0;city=revenue:30;path=a:1,b:_1;city=revenue:30;path=a:2,b:_2;label=W;upgrade=cost:20,terrain:water"}
		E14: {name: "Preßburg", track: "city=revenue:0;upgrade=cost:20,terrain:water"}
		E16: {track: "town=revenue:0;town=revenue:0;upgrade=cost:20,terrain:water"}
		E26: {name: "Czernowitz", track: "city=revenue:0;label=T", printed: "E26-2"}
		F7: {name: "Salzburg", track: "city=revenue:0", printed: "F7-6"}
		F17: {name: "Buda Pest", track: "city=revenue:20;path=a:0,b:_0;city=revenue:20;path=a:3,b:_1;label=Bu;upgrade=cost:20,terrain:water"}
		F23: {name: "Klausenburg", track: "city=revenue:0", printed: "F23-7"}
		G4: {name: "Innsbruck", track: "city=revenue:0", printed: "G4-8"}
		G10: {name: "Graz", track: "city=revenue:0", printed: "G10-9"}
		G18: {name: "Szegedin", track: "city=revenue:0;upgrade=cost:20,terrain:water", printed: "G18-1"}
		G26: {name: "Kronstadt", track: "city=revenue:0", printed: "G26-10"}
		G28: {name: "Bukarest", color: "red", track: "offboard=revenue:yellow_10|green_30|brown_40|gray_50,groups:Bukarest,hide:1;path=a:1,b:_0,terminal:1;border=edge:0"}
		H1: {name: "Mailand", color: "red", track: "offboard=revenue:yellow_10|green_30|brown_50|gray_70,groups:Mainland,hide:1;path=a:3,b:_0,terminal:1;path=a:4,b:_0,terminal:1;border=edge:5"}
		H3: {name: "Bozen", track: "city=revenue:0;upgrade=cost:40,terrain:mountain", printed: "H3-1"}
		H15: {name: "Fünfkirchen", track: "city=revenue:0", printed: "H15-11"}
		H23: {name: "Hermannstadt", track: "city=revenue:0", printed: "H23-12"}
		H25: {color: "gray", track: "city=revenue:yellow_20|brown_60,loc:2;path=a:1,b:_0,terminal:1;path=a:3,b:_0,terminal:1;icon=name:mine,sticky:1", data: mine: true}
		H27: {color: "red", track: "offboard=revenue:yellow_10|green_30|brown_40|gray_50,groups:Bukarest;path=a:2,b:_0,terminal:1;border=edge:3"}
		I2: {color: "red", track: "offboard=revenue:yellow_10|green_30|brown_50|gray_70,groups:Mainland;path=a:3,b:_0,terminal:1;border=edge:2"}
		I8: {name: "Triest", track: "city=revenue:0;label=T", printed: "I8-3"}
		J11: {name: "Sarajevo", color: "red", track: "path=a:2,b:4,b_lane:2.0;path=a:3,b:4,b_lane:2.1;border=edge:4"}
		J13: {color: "red", track: "city=revenue:yellow_10|brown_50;path=a:1,b:_0,terminal:1,a_lane:2.0,b_lane:2.0;path=a:1,b:_0,terminal:1,a_lane:2.1,b_lane:2.1;path=a:2,b:_0,terminal:1;path=a:3,b:_0,terminal:1;path=a:4,b:_0,terminal:1,a_lane:2.0,b_lane:2.0;path=a:4,b:_0,terminal:1,a_lane:2.1,b_lane:2.1;border=edge:1;border=edge:4"}
		J15: {color: "red", track: "path=a:2,b:1,b_lane:2.0;path=a:3,b:1,b_lane:2.1;border=edge:1"}
	}

	tiles: {
		"490": {color: "green", track: "city=revenue:40,slots:2;path=a:0,b:_0;path=a:1,b:_0;path=a:3,b:_0;path=a:4,b:_0;label=Bu"}
		"491": {color: "green", track: "city=revenue:50;city=revenue:50;city=revenue:50;path=a:0,b:_0;path=a:5,b:_0;path=a:1,b:_1;path=a:2,b:_2;path=a:3,b:_2;path=a:4,b:_1;label=W"}
		"493": {color: "brown", track: "city=revenue:70;city=revenue:70,slots:3;path=a:0,b:_0;path=a:5,b:_0;path=a:2,b:_1;path=a:3,b:_1;path=a:4,b:_1;path=a:1,b:_1;label=W"}
		"495": {color: "gray", track: "city=revenue:70,slots:3;path=a:0,b:_0;path=a:1,b:_0;path=a:2,b:_0;path=a:3,b:_0;path=a:4,b:_0;path=a:5,b:_0;label=Bu"}
		"496": {color: "gray", track: "city=revenue:80,slots:4;path=a:0,b:_0;path=a:1,b:_0;path=a:2,b:_0;path=a:3,b:_0;path=a:4,b:_0;path=a:5,b:_0;label=W"}
		"498": {color: "yellow", track: "city=revenue:30;city=revenue:30;path=a:2,b:_1;path=a:3,b:_1;path=a:0,b:_0;path=a:5,b:_0;label=Bu"}
		"499": {color: "yellow", track: "city=revenue:40;city=revenue:40;city=revenue:40;path=a:0,b:_0;path=a:1,b:_1;path=a:2,b:_2;path=a:4,b:_1;label=W"}
		"126": {color: "brown", track: "city=revenue:60,slots:2;path=a:0,b:_0;path=a:1,b:_0;path=a:2,b:_0;path=a:3,b:_0;path=a:4,b:_0;path=a:5,b:_0;label=Bu"}
		"405": {color: "green", track: "city=revenue:40,slots:2;path=a:0,b:_0;path=a:1,b:_0;path=a:2,b:_0;label=T"}
	}

	supply: {
		"1":   1, "2":   1, "3":  4, "4":  6, "5":   5, "6":   5, "7":   5, "8":   10, "9":  10, "55": 1
		"56":  1, "57":  5, "58": 8, "69": 1, "401": 3, "447": 2, "498": 1, "499": 1, "630": 1, "631": 1
		"14":  4, "15":  8, "16": 1, "17": 1, "18":  1, "19":  1, "20":  1, "23":  3, "24":  3, "25":  2
		"26":  2, "27":  2, "28": 1, "29": 1, "30":  1, "31":  1, "87":  3, "88":  3, "405": 3, "490": 1
		"491": 1, "619": 4
		"39":  1, "40":  1, "41":  1, "42":  1, "43": 1, "44": 1, "45": 1, "46": 1, "47": 1, "70": 1
		"126": 1, "493": 1, "497": 2, "611": 6
		"494": 1, "495": 1, "496": 1
	}

	waivers: {
		bavaria: {code: "hole", about: ["D7"], reason: "Bavaria lies outside the empire."}
		budapest: {code: "not-standard", about: ["126 label"], reason: "Tile 126 is for Budapest."}
	}
}
