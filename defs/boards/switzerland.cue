package boards

switzerland: {
	pack: "switzerland"
	says: "The map, tiles and private railways of 1858 Switzerland."

	setup: layout: "flat"

	privates: [string]: recorded_as: "minor"
	privates: [string]: says:        "It lays track from its home hexes, which others cannot build first. Its owner can exchange it for a share of a connected company or, if it reserves a city, for the presidency of a new one."
	privates: {
		NB: {order: 1, name: "Nordbahn", value: 70, income: 14, reserves: ["H5-1"], data: {batch: 1, min_bid: 55, green_income: 21, home_hexes: ["H5", "G4"]}}
		NOB: {order: 2, name: "Nordostbahn", value: 120, income: 24, reserves: ["H5-0"], data: {batch: 1, min_bid: 95, green_income: 36, home_hexes: ["H5", "H3"]}}
		SCB: {order: 3, name: "Centralbahn", value: 115, income: 23, reserves: ["E4"], data: {batch: 1, min_bid: 90, green_income: 35, home_hexes: ["E4", "F5", "G6"]}}
		VSB: {order: 4, name: "Vereinigtebahn", value: 105, income: 21, reserves: ["J5"], data: {batch: 1, min_bid: 85, green_income: 32, home_hexes: ["J5", "K4"]}}
		LFB: {order: 5, name: "Lausanne-Fribourg-Berne", value: 110, income: 22, reserves: ["C10"], data: {batch: 1, min_bid: 90, green_income: 33, home_hexes: ["C10", "D9"]}}
		OS: {order: 6, name: "Ouest Suisse", value: 80, income: 16, reserves: ["A12"], data: {batch: 1, min_bid: 65, green_income: 24, home_hexes: ["A12", "B11"]}}
		BSB: {order: 7, name: "Bernische Staatsbahn", value: 100, income: 20, reserves: ["E8"], data: {batch: 1, min_bid: 80, green_income: 30, home_hexes: ["E8"]}}
		BB: {order: 8, name: "Bodelibahn", value: 60, income: 12, data: {batch: 1, min_bid: 50, green_income: 18, home_hexes: ["F9"]}}
		GB: {order: 9, name: "Gotthardbahn", value: 65, income: 13, data: {batch: 1, min_bid: 50, green_income: 20, home_hexes: ["H9", "H11"]}}
		BLB: {order: 10, name: "Bern-Luzern-Bahn", value: 90, income: 18, reserves: ["H7"], data: {batch: 1, min_bid: 70, green_income: 27, home_hexes: ["H7"]}}
		EB: {order: 11, name: "Emmentalbahn", value: 55, income: 11, data: {batch: 1, min_bid: 45, green_income: 17, home_hexes: ["E6"]}}
		AFAI: {order: 12, name: "Alta Italia", value: 135, income: 40, reserves: ["I14"], data: {batch: 2, min_bid: 135, home_hexes: ["I14"]}}
		JN: {order: 13, name: "Jura neuchatelois", value: 85, income: 25, data: {batch: 2, min_bid: 85, home_hexes: ["D7"]}}
		VZ: {order: 14, name: "Visp-Zermatt", value: 75, income: 22, data: {batch: 2, min_bid: 75, home_hexes: ["D13", "E12"]}}
		S: {order: 15, name: "Simplon", value: 55, income: 22, data: {batch: 3, min_bid: 55, home_hexes: ["G14"]}}
		L: {order: 16, name: "Lötschberg", value: 65, income: 26, data: {batch: 3, min_bid: 65, home_hexes: ["F11"]}}
		ChA: {order: 17, name: "Chur-Arosa", value: 60, income: 24, data: {batch: 3, min_bid: 60, home_hexes: ["K8"]}}
		FOB: {order: 18, name: "Furka Oberalpbahn", value: 70, income: 28, data: {batch: 3, min_bid: 70, home_hexes: ["G12", "H11", "I10"]}}
	}

	hexes: {
		"B9 F3": {}
		"D15 E14 F15 L9 L11": {track: "upgrade=cost:120,terrain:mountain"}
		"C14 K10": {track: "upgrade=cost:80,terrain:mountain"}
		"A10 K6": {track: "upgrade=cost:40,terrain:mountain;border=edge:0,type:province"}

		A12: {name: "Genève", color: "green", track: "city=revenue:40,slots:2;path=a:0,b:_0;path=a:3,b:_0;path=a:4,b:_0;label=G;border=edge:3,type:province;border=edge:4,type:province"}
		A14: {name: "South France", color: "red", track: "offboard=revenue:yellow_20|green_30|brown_40|gray_50;path=a:3,b:_0;icon=name:west"}
		B7: {name: "Central France", color: "red", track: "offboard=revenue:yellow_30|green_40|brown_50|gray_60;path=a:0,b:_0;path=a:4,b:_0;path=a:5,b:_0;border=edge:3;icon=name:west"}
		B11: {track: "junction;path=a:1,b:_0,track:future;border=edge:1,type:province;border=edge:5,type:impassable"}
		B16: {name: "North South bonus", color: "gray", track: "offboard=revenue:yellow_0|green_0|brown_50|gray_60"}
		C4: {color: "red", track: "offboard=revenue:yellow_30|green_40|brown_50|gray_60,groups:France,hide:1;path=a:5,b:_0;border=edge:1;border=edge:4"}
		C6: {name: "La Chaux de Fonds", track: "town=revenue:0;border=edge:4,type:province"}
		C8: {name: "Yverdon", track: "town=revenue:0"}
		C10: {name: "Lausanne", track: "city=revenue:0;path=a:4,b:_0,track:future;label=Y;border=edge:0,type:province;border=edge:5,type:province"}
		C12: {name: "Vevey & Montreux", track: "town=revenue:0;town=revenue:0;upgrade=cost:40,terrain:mountain;border=edge:2,type:impassable;border=edge:3,type:province"}
		D3: {name: "North France", color: "red", track: "offboard=revenue:yellow_30|green_40|brown_50|gray_60,groups:France;path=a:0,b:_0;path=a:5,b:_0;border=edge:1;border=edge:4;icon=name:north"}
		D5: {track: "border=edge:0,type:province;border=edge:1,type:province;border=edge:4,type:province"}
		D7: {name: "Neuchatel", track: "town=revenue:0;border=edge:3,type:province;border=edge:4,type:province;border=edge:5,type:province"}
		D9: {name: "Fribourg", track: "town=revenue:0;path=a:1,b:_0,track:future;upgrade=cost:40,terrain:mountain;border=edge:0,type:province;border=edge:4,type:province;border=edge:5,type:province"}
		D11: {name: "Bulle", track: "town=revenue:0;upgrade=cost:80,terrain:mountain;border=edge:2,type:province;border=edge:3,type:province"}
		D13: {name: "Sion", track: "town=revenue:0;path=a:4,b:_0,track:future;upgrade=cost:40,terrain:mountain"}
		E2: {color: "red", track: "offboard=revenue:yellow_30|green_40|brown_50|gray_60,groups:France,hide:1;path=a:0,b:_0;border=edge:1"}
		E4: {name: "Basel", track: "city=revenue:0;path=a:5,b:_0,track:future;label=Y;border=edge:0,type:province;border=edge:1,type:province"}
		E6: {name: "Biel", track: "town=revenue:0;border=edge:1,type:province;border=edge:3,type:province;border=edge:4,type:province"}
		E8: {name: "Bern", track: "city=revenue:0;label=Y;future_label=label:B,color:gray;border=edge:0,type:province;border=edge:1,type:province;border=edge:2,type:province"}
		E10: {track: "upgrade=cost:80,terrain:mountain;border=edge:2,type:province;border=edge:3,type:province;border=edge:4,type:province"}
		E12: {track: "junction;path=a:1,b:_0,track:future;upgrade=cost:40,terrain:mountain"}
		F5: {name: "Olten", track: "town=revenue:0;path=a:2,b:_0,track:future;path=a:5,b:_0,track:future;border=edge:0,type:province;border=edge:1,type:province;border=edge:5,type:province"}
		F7: {track: "upgrade=cost:40,terrain:mountain;border=edge:3,type:province;border=edge:4,type:province;border=edge:5,type:province"}
		F9: {name: "Thun", track: "town=revenue:0;upgrade=cost:40,terrain:mountain;border=edge:0,type:province;border=edge:1,type:province;border=edge:4,type:province;border=edge:5,type:province"}
		F11: {name: "Lötschberg", track: "upgrade=cost:120,terrain:mountain;border=edge:3,type:province"}
		F13: {name: "Brig", track: "town=revenue:0;upgrade=cost:40,terrain:mountain"}
		G4: {name: "Baden & Brugg", track: "town=revenue:0;town=revenue:0;path=a:5,b:_0,track:future;border=edge:0,type:province;border=edge:4,type:province;border=edge:5,type:province"}
		G6: {track: "junction;path=a:2,b:_0,track:future;border=edge:1,type:province;border=edge:2,type:province;border=edge:3,type:province;border=edge:4,type:province"}
		G8: {track: "upgrade=cost:40,terrain:mountain;border=edge:0,type:province;border=edge:1,type:province;border=edge:2,type:province;border=edge:5,type:province"}
		G10: {track: "upgrade=cost:120,terrain:mountain;border=edge:2,type:province;border=edge:3,type:province;border=edge:4,type:province;border=edge:5,type:province"}
		G12: {track: "junction;path=a:4,b:_0,track:future;upgrade=cost:120,terrain:mountain;border=edge:4,type:province;border=edge:5,type:province"}
		G14: {name: "Simplon", track: "upgrade=cost:120,terrain:mountain;border=edge:4,type:province"}
		H1: {color: "red", track: "offboard=revenue:yellow_30|green_40|brown_50|gray_70,groups:Germany,hide:1;path=a:0,b:_0;border=edge:5"}
		H3: {name: "Schaffhausen", track: "town=revenue:0;path=a:0,b:_0,track:future;border=edge:1,type:province"}
		H5: {name: "Zürich", color: "yellow", track: "city=revenue:40,groups:Zürich,loc:4.5;city=revenue:40,groups:Zürich,loc:1.5;path=a:0,b:_0;path=a:3,b:_0;path=a:2,b:_1;label=Z;border=edge:0,type:province;border=edge:1,type:province;border=edge:2,type:province;border=edge:5,type:province"}
		H7: {name: "Luzern", track: "city=revenue:0;border=edge:0,type:province;border=edge:3,type:province;border=edge:4,type:province;border=edge:5,type:province"}
		H9: {name: "Altdorf", track: "town=revenue:0;path=a:0,b:_0,track:future;upgrade=cost:40,terrain:mountain;border=edge:1,type:province;border=edge:2,type:province;border=edge:3,type:province;border=edge:4,type:province;border=edge:5,type:province"}
		H11: {name: "Gotthard", color: "gray", track: "path=a:3,b:5;path=a:1,b:4,track:narrow;border=edge:0,type:province;border=edge:1,type:province;border=edge:2,type:province;border=edge:4,type:province;border=edge:5,type:province"}
		H13: {track: "upgrade=cost:80,terrain:mountain;border=edge:1,type:province;border=edge:2,type:province;border=edge:3,type:province"}
		H15: {name: "Italy", color: "red", track: "offboard=revenue:yellow_20|green_30|brown_50|gray_60,groups:Italy;path=a:2,b:_0;path=a:4,b:_0;border=edge:5;icon=name:south"}
		I2: {name: "Germany", color: "red", track: "offboard=revenue:yellow_30|green_40|brown_50|gray_70,groups:Germany;path=a:0,b:_0;path=a:1,b:_0;border=edge:2;icon=name:north"}
		I4: {name: "Winterthur", track: "city=revenue:0;border=edge:0,type:province;border=edge:4,type:province;border=edge:5,type:province"}
		I6: {name: "Wil", track: "town=revenue:0;upgrade=cost:40,terrain:mountain;border=edge:0,type:province;border=edge:1,type:province;border=edge:2,type:province;border=edge:3,type:province"}
		I8: {track: "upgrade=cost:80,terrain:mountain;border=edge:1,type:province;border=edge:2,type:province;border=edge:3,type:province;border=edge:4,type:province"}
		I10: {track: "junction;path=a:1,b:_0,track:future;upgrade=cost:120,terrain:mountain;border=edge:0,type:province;border=edge:1,type:province;border=edge:2,type:province"}
		I12: {track: "upgrade=cost:40,terrain:mountain;border=edge:2,type:province;border=edge:3,type:province;border=edge:4,type:province"}
		I14: {name: "Lugano", track: "city=revenue:0"}
		I16: {color: "red", track: "offboard=revenue:yellow_20|green_30|brown_50|gray_60,groups:Italy,hide:1;path=a:3,b:_0;border=edge:2"}
		J3: {name: "Frauenfeld", track: "town=revenue:0;border=edge:1,type:province"}
		J5: {name: "St Gallen", track: "city=revenue:0;path=a:4,b:_0,track:future;border=edge:2,type:province"}
		J7: {name: "Glarus", track: "town=revenue:0;upgrade=cost:40,terrain:mountain;border=edge:0,type:province;border=edge:1,type:province;border=edge:5,type:province"}
		J9: {track: "upgrade=cost:40,terrain:mountain;border=edge:3,type:province"}
		J11: {track: "upgrade=cost:80,terrain:mountain;border=edge:0,type:province;border=edge:1,type:province"}
		J13: {name: "Bellinzona", track: "town=revenue:0;border=edge:3,type:province;border=edge:4,type:province"}
		K4: {name: "Rorschach", track: "town=revenue:0;path=a:1,b:_0,track:future"}
		K8: {name: "Chur", track: "town=revenue:0;upgrade=cost:40,terrain:mountain;border=edge:2,type:province;border=edge:3,type:province"}
		K12: {track: "upgrade=cost:120,terrain:mountain;border=edge:1,type:province"}
		L5: {color: "red", track: "offboard=revenue:yellow_20|green_30|brown_40|gray_50,groups:Austria,hide:1;path=a:1,b:_0;path=a:2,b:_0;border=edge:0"}
		L7: {name: "Austria", color: "red", track: "offboard=revenue:yellow_20|green_30|brown_40|gray_50,groups:Austria;path=a:2,b:_0;border=edge:3;icon=name:east"}
		L16: {name: "East West bonus", color: "gray", track: "offboard=revenue:yellow_0|green_0|brown_60|gray_80"}
	}

	tiles: {
		"X4": {color: "green", track: "junction;path=a:0,b:_0,track:narrow;path=a:2,b:_0,track:narrow;path=a:4,b:_0,track:narrow"}
		"X5": {color: "green", track: "town=revenue:10;path=a:0,b:_0,track:narrow;path=a:3,b:_0,track:narrow;path=a:4,b:_0,track:narrow;path=a:5,b:_0,track:narrow"}
		"X6": {color: "green", track: "town=revenue:10;path=a:0,b:_0,track:narrow;path=a:1,b:_0,track:narrow;path=a:3,b:_0,track:narrow;path=a:5,b:_0,track:narrow"}
		"X9": {color: "brown", track: "city=revenue:40,slots:2;path=a:0,b:_0,track:dual;path=a:1,b:_0,track:dual;path=a:2,b:_0,track:dual;path=a:3,b:_0,track:dual;path=a:4,b:_0,track:dual;path=a:5,b:_0,track:dual"}
		"X10": {color: "brown", track: "city=revenue:40,slots:2;path=a:0,b:_0,track:dual;path=a:1,b:_0,track:dual;path=a:3,b:_0,track:dual;path=a:4,b:_0,track:dual;path=a:5,b:_0,track:dual"}
		"X11": {color: "brown", track: "city=revenue:50,slots:2;path=a:0,b:_0,track:dual;path=a:1,b:_0,track:dual;path=a:3,b:_0,track:dual;path=a:4,b:_0,track:dual;path=a:5,b:_0,track:dual;label=Y"}
		"X12": {color: "brown", track: "city=revenue:50,slots:2;path=a:0,b:_0,track:dual;path=a:1,b:_0,track:dual;path=a:2,b:_0,track:dual;path=a:3,b:_0,track:dual;path=a:4,b:_0,track:dual;path=a:5,b:_0,track:dual;label=Y"}
		"X21": {color: "green", track: "city=revenue:50,slots:2;path=a:0,b:_0;path=a:1,b:_0;path=a:2,b:_0;path=a:3,b:_0;label=Z"}
		"X22": {color: "green", track: "city=revenue:50,slots:2;path=a:0,b:_0;path=a:2,b:_0;path=a:3,b:_0;path=a:4,b:_0;label=Z"}
		"X23": {color: "green", track: "city=revenue:50,slots:2;path=a:0,b:_0;path=a:2,b:_0;path=a:3,b:_0;path=a:5,b:_0;label=Z"}
		"X24": {color: "brown", track: "city=revenue:70,slots:3;path=a:0,b:_0,track:dual;path=a:1,b:_0,track:dual;path=a:3,b:_0,track:dual;path=a:4,b:_0,track:dual;path=a:5,b:_0,track:dual;label=Z"}
		"X25": {color: "brown", track: "city=revenue:50,slots:2;path=a:0,b:_0,track:dual;path=a:3,b:_0,track:dual;path=a:4,b:_0,track:dual;label=G"}
		"X26": {color: "gray", track: "city=revenue:90,slots:3;path=a:0,b:_0,track:dual;path=a:1,b:_0,track:dual;path=a:2,b:_0,track:dual;path=a:3,b:_0,track:dual;path=a:4,b:_0,track:dual;path=a:5,b:_0,track:dual;label=Z"}
		"X27": {color: "gray", track: "city=revenue:60,slots:3;path=a:0,b:_0,track:dual;path=a:1,b:_0,track:dual;path=a:2,b:_0,track:dual;path=a:3,b:_0,track:dual;path=a:4,b:_0,track:dual;path=a:5,b:_0,track:dual;label=B"}
		"X28": {color: "green", track: "stripes=color:yellow;offboard=revenue:30;path=a:0,b:_0,track:dual;icon=name:mountain"}
		"84": {color: "green", track: "junction;path=a:0,b:_0,track:narrow;path=a:1,b:_0,track:narrow;path=a:5,b:_0,track:narrow"}
		"85": {color: "green", track: "junction;path=a:0,b:_0,track:narrow;path=a:3,b:_0,track:narrow;path=a:5,b:_0,track:narrow"}
		"86": {color: "green", track: "junction;path=a:0,b:_0,track:narrow;path=a:3,b:_0,track:narrow;path=a:4,b:_0,track:narrow"}
	}

	supply: {
		"1":  "unlimited", "2":  "unlimited", "3":   "unlimited", "4":   "unlimited", "5":   "unlimited", "6":   "unlimited", "7":   "unlimited"
		"8":  "unlimited", "9":  "unlimited", "55":  "unlimited", "56":  "unlimited", "57":  "unlimited", "58":  "unlimited", "69":  "unlimited"
		"71": "unlimited", "72": "unlimited", "73":  "unlimited", "74":  "unlimited", "75":  "unlimited", "76":  "unlimited", "77":  "unlimited"
		"78": "unlimited", "79": "unlimited", "201": "unlimited", "202": "unlimited", "621": "unlimited", "630": "unlimited", "631": "unlimited"

		"14":  2, "15":  4, "80":  2, "81":  2, "82":  4, "83":  4, "84":  2, "85":  2, "86":  2, "87":  4, "88":  4, "89":  1, "204": 4
		"207": 4, "208": 2, "619": 2, "622": 2, "660": 1, "661": 1, "662": 1, "663": 1, "664": 1, "665": 1, "666": 1, "667": 1, "668": 1
		"669": 1, "670": 1, "671": 1, "680": 1, "681": 1, "682": 1, "683": 1, "684": 1, "685": 1, "686": 1, "687": 1, "688": 1, "689": 1
		"690": 1, "691": 1, "700": 1, "701": 1, "702": 1, "703": 1, "704": 1, "705": 1, "706": 1, "707": 1, "710": 1, "711": 1, "712": 1
		"713": 1, "714": 1, "715": 1, X4:    2, X5:    1, X6:    1, X21:   1, X22:   1, X23:   1, X28:   3
		"544": 1, "545": 1, "546": 1, X9:    4, X10:   2, X11:   2, X12:   2, X24:   1, X25:   1, X26:   1, X27: 1
	}

	constants: borders_between: {
		says: "How many province borders lie between two city hexes."
		type: "map(Hex, map(Hex, int))"
		value: {
			A12: {A12: 0, C10: 1, E8: 2, E4: 3, H5: 4, I4: 4, H7: 3, I14: 3, J5: 4}
			C10: {A12: 1, C10: 0, E8: 1, E4: 2, H5: 3, I4: 3, H7: 2, I14: 2, J5: 3}
			E8: {A12: 2, C10: 1, E8: 0, E4: 1, H5: 2, I4: 2, H7: 1, I14: 2, J5: 2}
			E4: {A12: 3, C10: 2, E8: 1, E4: 0, H5: 1, I4: 1, H7: 1, I14: 3, J5: 2}
			H5: {A12: 4, C10: 3, E8: 2, E4: 1, H5: 0, I4: 0, H7: 1, I14: 3, J5: 1}
			I4: {A12: 4, C10: 3, E8: 2, E4: 1, H5: 0, I4: 0, H7: 1, I14: 3, J5: 1}
			H7: {A12: 3, C10: 2, E8: 1, E4: 1, H5: 1, I4: 1, H7: 0, I14: 2, J5: 1}
			I14: {A12: 3, C10: 2, E8: 2, E4: 3, H5: 3, I4: 3, H7: 2, I14: 0, J5: 2}
			J5: {A12: 4, C10: 3, E8: 2, E4: 2, H5: 1, I4: 1, H7: 1, I14: 2, J5: 0}
		}
	}

	waivers: {
		lake_geneva: {code: "hole", about: ["B13"], reason: "This is Lake Geneva and Savoy."}
		tunnels: {code: "place-name", about: ["F11", "G14"], reason: "These name tunnels, and not stops."}
		junctions: {code: "not-standard", about: ["84 track", "85 track", "86 track"], reason: "The metre tracks meet at a junction."}
		spare_y: {code: "label", about: ["207"], reason: "The supply has more of this tile than the three Y cities can take."}
	}
}
