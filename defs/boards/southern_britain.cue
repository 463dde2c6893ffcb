package boards

southern_britain: {
	pack: "southern_britain"
	says: "The map and tiles of 1822MRS."

	setup: layout: "flat"

	hexes: {
		"E36 N27": {track: "border=edge:0,type:impassable;border=edge:5,type:impassable"}
		"E40 F29 F31": {color: "gray", track: "path=a:2,b:4,a_lane:2.0;path=a:2,b:5,a_lane:2.1"}
		"F25 F27": {color: "gray", track: "path=a:1,b:4,a_lane:2.0;path=a:1,b:5,a_lane:2.1"}
		"F39 L21 M28": {track: "upgrade=cost:20,terrain:swamp"}
		"F41 G26 G38 G40 H27 H29 H31 H41 I28 I34 I36 J17 J27 J33 J35 J37 K18 K22 K26 K32 K34 K40 L17 L23 L25 L27 L29": {}
		"L31 L35 L41 M18 M20 M24 M32 M34 N19 N25 N31 N35 N41 O32 O34 P27 P29 P31 P33 Q28 Q32 Q34": {}
		"G30 H39 I24 I38 J39": {track: "upgrade=cost:40,terrain:hill"}
		"I18 I20 J19": {track: "upgrade=cost:80,terrain:mountain"}
		"I32 M22": {track: "upgrade=cost:40,terrain:swamp"}
		"J23 J25": {track: "upgrade=cost:60,terrain:hill"}
		"J43 Q36 Q42 R31": {color: "blue", track: "junction;path=a:2,b:_0,terminal:1"}

		C34: {name: "Fishguard", color: "gray", track: "city=revenue:yellow_10|green_20|brown_30|gray_40,slots:2;path=a:5,b:_0,terminal:1"}
		D35: {name: "Swansea & Oystermouth", track: "city=revenue:20,loc:center;town=revenue:10,loc:1;path=a:_0,b:_1;future_label=label:S,color:green"}
		D39: {name: "Southwest England", color: "gray", track: "city=revenue:yellow_20|green_30|brown_40|gray_50,slots:3,loc:1.5;path=a:4,b:_0,lanes:2,terminal:1;path=a:5,b:_0,lanes:2,terminal:1"}
		E26: {color: "gray", track: "path=a:0,b:4,lanes:2"}
		E28: {name: "Mid Wales", color: "gray", track: "city=revenue:yellow_10|green_20|brown_20|gray_30,slots:3,loc:1.5;path=a:0,b:_0,lanes:2,terminal:1;path=a:3,b:_0,lanes:2,terminal:1;path=a:4,b:_0,lanes:2,terminal:1;path=a:5,b:_0,lanes:2,terminal:1"}
		E30: {color: "gray", track: "path=a:3,b:5,lanes:2"}
		E32: {name: "Merthyr Tydfil & Pontypool", color: "gray", track: "path=a:0,b:5;border=edge:5,type:divider,color:gray"}
		E34: {color: "gray", track: "city=revenue:yellow_30|green_40|brown_30|gray_10,slots:2,loc:0;path=a:3,b:_0;path=a:4,b:_0,terminal:1,ignore:1;path=a:5,b:_0;border=edge:4,type:divider,color:gray"}
		E38: {color: "gray", track: "path=a:1,b:4,a_lane:2.0;path=a:1,b:5,a_lane:2.1;border=edge:3,type:impassable"}
		F21: {color: "blue", track: "junction;path=a:5,b:_0,terminal:1"}
		F23: {name: "Holyhead", color: "gray", track: "city=revenue:yellow_20|green_20|brown_30|gray_40,slots:2;path=a:5,b:_0,terminal:1"}
		F33: {color: "gray", track: "city=revenue:yellow_20|green_40|brown_30|gray_10,slots:2,loc:4;path=a:1,b:_0;path=a:2,b:_0,terminal:1,ignore:1;path=a:5,b:_0;border=edge:1,type:divider,color:gray;border=edge:2,type:divider,color:gray"}
		F35: {name: "Cardiff", color: "yellow", track: "city=revenue:30,slots:2;path=a:1,b:_0;path=a:2,b:_0;path=a:4,b:_0;label=C;border=edge:0,type:impassable;border=edge:5,type:impassable"}
		F37: {track: "upgrade=cost:20,terrain:swamp;border=edge:2,type:impassable;border=edge:3,type:impassable"}
		G20: {name: "Blackpool", track: "town=revenue:0"}
		G22: {name: "Liverpool", color: "yellow", track: "city=revenue:30,slots:2;path=a:0,b:_0;path=a:3,b:_0;path=a:5,b:_0;label=Y"}
		G24: {name: "Chester", track: "town=revenue:0;upgrade=cost:40,terrain:swamp"}
		G28: {name: "Shrewsbury", track: "town=revenue:0"}
		G32: {name: "Hereford", track: "town=revenue:0"}
		G34: {name: "Newport", track: "town=revenue:0;upgrade=cost:20,terrain:swamp;border=edge:0,type:water,cost:40;border=edge:5,type:water,cost:40"}
		G36: {name: "Bristol", color: "yellow", track: "city=revenue:30,slots:2;path=a:0,b:_0;path=a:4,b:_0;path=a:5,b:_0;label=Y;upgrade=cost:20,terrain:swamp;border=edge:2,type:impassable;border=edge:3,type:water,cost:40"}
		G42: {name: "Dorchester", track: "town=revenue:0"}
		H17: {name: "Glasgow", color: "gray", track: "city=revenue:yellow_40|green_50|brown_60|gray_70,slots:2;path=a:0,b:_0,terminal:1"}
		H19: {name: "Preston", track: "city=revenue:0"}
		H21: {name: "Wigan & Bolton", track: "town=revenue:0;town=revenue:0"}
		H23: {name: "Warrington", track: "city=revenue:0;upgrade=cost:40,terrain:swamp"}
		H25: {name: "Crewe", track: "town=revenue:0"}
		H33: {name: "Gloucester", track: "city=revenue:0;upgrade=cost:40,terrain:swamp", printed: "H33-1"}
		H35: {track: "upgrade=cost:20,terrain:swamp;border=edge:2,type:water,cost:40"}
		H37: {name: "Bath & Radstock", track: "town=revenue:0;town=revenue:0;upgrade=cost:20,terrain:swamp"}
		H43: {track: "border=edge:4,type:impassable"}
		I22: {name: "Manchester", color: "yellow", track: "city=revenue:40,slots:2;path=a:0,b:_0;path=a:1,b:_0;path=a:4,b:_0;label=BM;upgrade=cost:60,terrain:hill"}
		I26: {name: "Stoke-on-Trent", track: "town=revenue:0"}
		I30: {name: "Birmingham", color: "yellow", track: "city=revenue:40,slots:2;path=a:0,b:_0;path=a:2,b:_0;path=a:4,b:_0;label=BM;upgrade=cost:40,terrain:swamp"}
		I40: {name: "Salisbury", track: "town=revenue:0;upgrade=cost:40,terrain:hill"}
		I42: {name: "Bournemouth", track: "city=revenue:0;border=edge:1,type:impassable"}
		J21: {name: "Bradford", track: "town=revenue:0;upgrade=cost:60,terrain:hill"}
		J29: {name: "Derby", track: "city=revenue:0", printed: "J29-1"}
		J31: {name: "Coventry", track: "town=revenue:0"}
		J41: {name: "Southampton", track: "city=revenue:0", printed: "J41-2"}
		K16: {name: "Edinburgh", color: "gray", track: "city=revenue:yellow_30|green_40|brown_50|gray_60,slots:2;path=a:0,b:_0,terminal:1"}
		K20: {name: "Leeds", track: "city=revenue:0", printed: "K20-3"}
		K24: {name: "Sheffield", track: "city=revenue:0", printed: "K24-4"}
		K28: {name: "Nottingham", track: "city=revenue:0", printed: "K28-5"}
		K30: {name: "Leicester", track: "city=revenue:0", printed: "K30-6"}
		K36: {name: "Oxford", track: "town=revenue:0"}
		K38: {name: "Reading", track: "city=revenue:0", printed: "K38-7"}
		K42: {name: "Portsmouth", track: "city=revenue:0;future_label=label:T,color:green"}
		L19: {name: "York", track: "city=revenue:0;upgrade=cost:20,terrain:swamp"}
		L33: {name: "Northampton", track: "city=revenue:0", printed: "L33-8"}
		L37: {track: "stub=edge:5"}
		L39: {track: "stub=edge:4"}
		M16: {name: "Scarborough", track: "town=revenue:0"}
		M26: {name: "Lincoln", track: "town=revenue:0"}
		M30: {name: "Peterborough", track: "city=revenue:0", printed: "M30-9"}
		M36: {name: "Hertford", track: "town=revenue:0;stub=edge:0"}
		M38: {name: "London", track: "city=revenue:20;city=revenue:20;city=revenue:20;city=revenue:20;city=revenue:20;city=revenue:20;path=a:0,b:_0;path=a:1,b:_1;path=a:2,b:_2;path=a:3,b:_3;path=a:4,b:_4;path=a:5,b:_5;label=L;upgrade=cost:20"}
		M40: {track: "stub=edge:3"}
		M42: {name: "Brighton", track: "city=revenue:0;future_label=label:T,color:green", printed: "M42-1"}
		N21: {name: "Hull", track: "city=revenue:0;upgrade=cost:20,terrain:swamp;border=edge:0,type:water,cost:40"}
		N23: {name: "Grimsby", track: "city=revenue:0;upgrade=cost:20,terrain:swamp;border=edge:3,type:water,cost:40"}
		N29: {track: "upgrade=cost:40,terrain:swamp;border=edge:3,type:impassable;border=edge:4,type:impassable"}
		N33: {name: "Cambridge", track: "town=revenue:0"}
		N37: {track: "border=edge:0,type:water,cost:40;border=edge:5,type:water,cost:40;stub=edge:1"}
		N39: {track: "upgrade=cost:20,terrain:swamp;border=edge:3,type:water,cost:40;stub=edge:2"}
		O28: {track: "upgrade=cost:20,terrain:swamp;border=edge:1,type:impassable;border=edge:2,type:impassable"}
		O30: {name: "King's Lynn", track: "town=revenue:0;upgrade=cost:20,terrain:swamp"}
		O36: {name: "Colchester", track: "town=revenue:0;border=edge:0,type:water,cost:40"}
		O38: {track: "border=edge:2,type:water,cost:40;border=edge:3,type:water,cost:40;border=edge:5,type:impassable"}
		O40: {name: "Maidstone", track: "city=revenue:0;upgrade=cost:40,terrain:hill"}
		O42: {name: "Folkstone", track: "town=revenue:0"}
		P35: {name: "Ipswich", track: "city=revenue:0", printed: "P35-10"}
		P39: {name: "Canterbury", track: "town=revenue:0;border=edge:2,type:impassable"}
		P41: {name: "Dover", track: "city=revenue:0", printed: "P41-11"}
		P43: {name: "English Channel", color: "yellow", track: "city=revenue:0;label=EC;upgrade=cost:100"}
		Q30: {name: "Norwich", track: "city=revenue:0;upgrade=cost:20,terrain:swamp", printed: "Q30-1"}
		Q44: {name: "France", color: "gray", track: "offboard=revenue:yellow_0|green_60|brown_90|gray_120,visit_cost:0;path=a:2,b:_0,lanes:2"}
	}

	tiles: {british_parts.tiles, british_parts.southern_tiles}

	supply: {
		"1": 1, "2": 1, "3": 5, "4": 5, "5": 5, "6": 6, "7": "unlimited", "8": "unlimited", "9": "unlimited", "55": 1, "56": 1

		"57": 5, "58": 5, "69": 1, X20: 1

		"14": 5, "15": 5, "80": 5, "81": 5, "82": 6, "83": 6, "141": 3, "142": 3, "143": 3, "144": 3, "207": 2

		"208": 1, "619": 5, "405": 2, X1: 1, X2: 2, X3: 1, X4: 1, X21: 1

		"63": 6, "544": 6, "545": 6, "546": 8, "611": 3, "768": 3, "767": 3, "769": 4, X5: 2, X6: 1, X7: 2

		X8: 1, X9: 1, X10: 2, X22: 1

		"60": 2, "169": 2, X11: 2, X12: 1, X13: 2, X14: 1, X15: 1, X16: 2, X17: 2, X18: 2, X19: 4

		X23: 1
	}

	waivers: {
		sea: {code: "hole", about: ["P37"], reason: "These are inlets of the sea."}
		gray_junction: {code: "not-standard", about: ["169 colour", "169 label", "169 stops", "169 slots", "169 revenue", "169 track"], reason: "1822 has its own tile 169."}
	}
}
