package boards

northern_britain: {
	pack: "northern_britain"
	says: "The map and tiles of 1822NRS."

	setup: layout: "flat"

	hexes: {
		"C10 D9 E8 E12 G2 G6 G26 H11 H27 H29 I6 I28 J9 J11 J13 J17 J27 K8 K16 K18 K22 K26 K30 L15 L17 L23 L25 L27 L29": {}
		"M18 M20 M24 N19 N25 N27": {}
		"E10 F9 G8 H7 H9 H15 I8 I10 J7 J23 J25": {track: "upgrade=cost:60,terrain:hill"}
		"F15 F21": {color: "blue", track: "junction;path=a:5,b:_0,terminal:1"}
		"G14 I12 I24": {track: "upgrade=cost:40,terrain:hill"}
		"I14 I16 I18 I20 J19": {track: "upgrade=cost:80,terrain:mountain"}

		D11: {name: "Stranraer", track: "town=revenue:0"}
		E2: {name: "Highlands", color: "gray", track: "city=revenue:yellow_10|green_10|brown_20|gray_20,slots:2;path=a:0,b:_0,terminal:1;path=a:5,b:_0,terminal:1"}
		E4: {color: "gray", track: "path=a:0,b:3"}
		E6: {name: "Glasgow", color: "gray", track: "city=revenue:yellow_40|green_50|brown_60|gray_70,slots:3,loc:1;path=a:0,b:_0;path=a:3,b:_0;path=a:4,b:_0;path=a:5,b:_0"}
		E26: {name: "Mid Wales", color: "gray", track: "city=revenue:yellow_10|green_20|brown_20|gray_30,slots:3,loc:1.5;path=a:4,b:_0,lanes:2,terminal:1;path=a:5,b:_0,lanes:2,terminal:1"}
		F3: {name: "Stirling", track: "town=revenue:0"}
		F5: {name: "Castlecary", track: "town=revenue:0"}
		F7: {name: "Hamilton & Coatbridge", track: "town=revenue:0;town=revenue:0"}
		F11: {name: "Dumfries", track: "town=revenue:0;border=edge:5,type:impassable"}
		F17: {color: "blue", track: "junction;path=a:4,b:_0,terminal:1"}
		F23: {name: "Holyhead", color: "gray", track: "city=revenue:yellow_20|green_20|brown_30|gray_40,slots:2;path=a:5,b:_0,terminal:1"}
		F25: {color: "gray", track: "path=a:1,b:4,a_lane:2.0;path=a:1,b:5,a_lane:2.1"}
		F27: {color: "gray", track: "path=a:2,b:4,a_lane:2.0;path=a:2,b:5,a_lane:2.1"}
		G4: {name: "Falkirk", track: "city=revenue:0;border=edge:4,type:impassable"}
		G10: {track: "border=edge:0,type:water,cost:40"}
		G12: {name: "Carlisle", track: "city=revenue:0;border=edge:2,type:impassable;border=edge:3,type:water,cost:40"}
		G16: {name: "Barrow", track: "city=revenue:0;border=edge:5,type:impassable"}
		G20: {name: "Blackpool", track: "town=revenue:0"}
		G22: {name: "Liverpool", color: "yellow", track: "city=revenue:30,slots:2;path=a:0,b:_0;path=a:3,b:_0;path=a:5,b:_0;label=Y"}
		G24: {name: "Chester", track: "town=revenue:0;upgrade=cost:40,terrain:swamp"}
		G28: {name: "Shrewsbury", track: "town=revenue:0"}
		H1: {name: "Aberdeen", color: "gray", track: "city=revenue:yellow_30|green_40|brown_50|gray_60,slots:2;path=a:0,b:_0,terminal:1;path=a:1,b:_0,terminal:1"}
		H3: {name: "Dunfermline", track: "town=revenue:0;border=edge:1,type:impassable;border=edge:0,type:water,cost:40"}
		H5: {name: "Edinburgh", color: "yellow", track: "city=revenue:30,slots:2;path=a:1,b:_0;path=a:2,b:_0;path=a:5,b:_0;label=Y;border=edge:3,type:water,cost:40"}
		H13: {name: "Penrith", track: "town=revenue:0"}
		H17: {name: "Lancaster", track: "town=revenue:0;border=edge:2,type:impassable"}
		H19: {name: "Preston", track: "city=revenue:0"}
		H21: {name: "Wigan & Bolton", track: "town=revenue:0;town=revenue:0"}
		H23: {name: "Warrington", track: "city=revenue:0;upgrade=cost:40,terrain:swamp"}
		H25: {name: "Crewe", track: "town=revenue:0"}
		I22: {name: "Manchester", color: "yellow", track: "city=revenue:40,slots:2;path=a:0,b:_0;path=a:1,b:_0;path=a:4,b:_0;label=BM;upgrade=cost:60,terrain:hill"}
		I26: {name: "Stoke-on-Trent", track: "town=revenue:0"}
		I30: {name: "Birmingham", color: "gray", track: "city=revenue:yellow_40|green_50|brown_60|gray_80,slots:2;path=a:2,b:_0;path=a:3,b:_0;path=a:4,b:_0"}
		J15: {name: "Darlington", track: "city=revenue:0", printed: "J15-1"}
		J21: {name: "Bradford", track: "town=revenue:0;upgrade=cost:60,terrain:hill"}
		J29: {name: "Derby", track: "city=revenue:0", printed: "J29-2"}
		K10: {name: "Newcastle", track: "city=revenue:0", printed: "K10-3"}
		K12: {name: "Durham", track: "town=revenue:0"}
		K14: {name: "Middlesbrough", track: "city=revenue:0", printed: "K14-4"}
		K20: {name: "Leeds", track: "city=revenue:0", printed: "K20-5"}
		K24: {name: "Sheffield", track: "city=revenue:0", printed: "K24-6"}
		K28: {name: "Nottingham", track: "city=revenue:0", printed: "K28-7"}
		L11: {color: "blue", track: "junction;path=a:2,b:_0,terminal:1"}
		L19: {name: "York", track: "city=revenue:0;upgrade=cost:20,terrain:swamp"}
		L21: {track: "upgrade=cost:20,terrain:swamp"}
		M16: {name: "Scarborough", track: "town=revenue:0"}
		M22: {track: "upgrade=cost:40,terrain:swamp"}
		M26: {name: "Lincoln", track: "town=revenue:0"}
		M28: {track: "upgrade=cost:20,terrain:swamp;stub=edge:5"}
		M30: {name: "London", color: "gray", track: "city=revenue:yellow_40|green_60|brown_80|gray_100,groups:London;path=a:2,b:_0"}
		N21: {name: "Hull", track: "city=revenue:0;upgrade=cost:20,terrain:swamp;border=edge:0,type:water,cost:40"}
		N23: {name: "Grimsby", track: "city=revenue:0;upgrade=cost:20,terrain:swamp;border=edge:3,type:water,cost:40"}
		N29: {name: "London", color: "gray", track: "city=revenue:yellow_40|green_60|brown_80|gray_100,groups:London,loc:1.5;path=a:2,b:_0;city=revenue:yellow_40|green_60|brown_80|gray_100,groups:London,loc:4;path=a:3,b:_1"}
	}

	tiles: british_parts.tiles

	supply: {
		"1": 1, "2": 1, "3": 5, "4": 5, "5": 5, "6": 6, "7": "unlimited", "8": "unlimited", "9": "unlimited", "55": 1, "56": 1

		"57": 5, "58": 5, "69": 1

		"14": 5, "15": 5, "80": 5, "81": 5, "82": 6, "83": 6, "141": 3, "142": 3, "143": 3, "144": 3, "207": 2

		"208": 1, "619": 5, X2: 1

		"63": 6, "544": 6, "545": 6, "546": 8, "611": 3, "768": 3, "767": 3, "769": 4, X5: 2, X7: 1

		"60": 2, "169": 2, X11: 2, X13: 1, X17: 2, X18: 2, X19: 4
	}

	waivers: {
		sea: {code: "hole", about: ["F13", "G18"], reason: "These are inlets of the sea."}
		gray_junction: {code: "not-standard", about: ["169 colour", "169 label", "169 stops", "169 slots", "169 revenue", "169 track"], reason: "1822 has its own tile 169."}
	}
}
