package boards

india: {
	pack: "india"
	says: "The map, tiles and private railways of 1858 India."

	// It takes the place of the Iberian board, and keeps that board's tile designs.
	clear: ["hexes", "supply", "privates"]
	replace: setup: layout: "pointy"

	privates: [string]: recorded_as: "minor"
	privates: [string]: says:        "It lays track from its home hexes, which others cannot build first. Its owner can exchange it for a share of a connected company or, if it reserves a city, for the presidency of a new one."
	privates: {
		BT: {order: 1, name: "Bombay-Thana", value: 120, income: 24, reserves: ["K6"], data: {batch: 1, min_bid: 95, green_income: 36, home_hexes: ["K6", "K8"]}}
		HH: {order: 2, name: "Howrah-Howgly", value: 125, income: 25, reserves: ["I22-1"], data: {batch: 1, min_bid: 100, green_income: 38, home_hexes: ["I22", "H21"]}}
		MA: {order: 3, name: "Madras-Arcot", value: 120, income: 24, reserves: ["O12", "O14"], data: {batch: 1, min_bid: 95, green_income: 36, home_hexes: ["O14", "O12"]}}
		BS: {order: 4, name: "Bombay-Surat", value: 115, income: 23, reserves: ["K6"], data: {batch: 1, min_bid: 90, green_income: 35, home_hexes: ["K6", "J7"]}}
		AC: {order: 5, name: "Allahabad-Cawnpore", value: 100, income: 20, reserves: ["F13", "G16"], data: {batch: 1, min_bid: 80, green_income: 30, home_hexes: ["G16", "G14", "F13"]}}
		KK: {order: 6, name: "Karachi-Kotri", value: 110, income: 22, reserves: ["G2"], data: {batch: 1, min_bid: 90, green_income: 33, home_hexes: ["G2", "F3"]}}
		ML: {order: 7, name: "Multan-Lahore", value: 110, income: 22, reserves: ["C8", "D5"], data: {batch: 1, min_bid: 90, green_income: 33, home_hexes: ["D5", "D7", "C8"]}}
		LA: {order: 8, name: "Lahore-Amritsar", value: 90, income: 18, reserves: ["C8"], data: {batch: 1, min_bid: 70, green_income: 27, home_hexes: ["C8", "C10"]}}
		CPC: {order: 9, name: "Calcutta-Port Canning", value: 95, income: 19, reserves: ["I22-0"], data: {batch: 1, min_bid: 75, green_income: 29, home_hexes: ["I22", "J21"]}}
		TN: {order: 10, name: "Trichinopoly-Nagapatnam", value: 105, income: 21, reserves: ["P13"], data: {batch: 1, min_bid: 85, green_income: 32, home_hexes: ["P13"]}}
		AB: {order: 11, name: "Ahmadabad-Baroda", value: 90, income: 18, reserves: ["H7"], data: {batch: 1, min_bid: 70, green_income: 27, home_hexes: ["H7", "I6"]}}
		NA: {order: 12, name: "Nagpur-Amraoti", value: 70, income: 14, reserves: ["J13"], data: {batch: 1, min_bid: 55, green_income: 21, home_hexes: ["J13", "J11"]}}
		LC: {order: 13, name: "Lucknow-Cawnpore", value: 80, income: 16, reserves: ["F13", "F15"], data: {batch: 1, min_bid: 65, green_income: 24, home_hexes: ["F15", "F13"]}}
		AD: {order: 14, name: "Ambala-Delhi", value: 100, income: 20, reserves: ["E12-1"], data: {batch: 1, min_bid: 80, green_income: 30, home_hexes: ["E12", "D11"]}}
		AJ: {order: 15, name: "Allahabad-Jubbalpore", value: 55, income: 11, data: {batch: 1, min_bid: 45, green_income: 17, home_hexes: ["H13", "H15"]}}
		PB: {order: 16, name: "Patna-Benares", value: 85, income: 17, reserves: ["G20"], data: {batch: 1, min_bid: 70, green_income: 26, home_hexes: ["G20", "G18"]}}
		C: {order: 17, name: "Coimbatore", value: 60, income: 12, data: {batch: 1, min_bid: 50, green_income: 18, home_hexes: ["P11"]}}
		DA: {order: 18, name: "Delhi-Agra", value: 100, income: 20, reserves: ["E12-0"], data: {batch: 1, min_bid: 80, green_income: 30, home_hexes: ["E12", "F11"]}}
		MB: {order: 19, name: "Moradabad-Bareilly", value: 65, income: 13, data: {batch: 1, min_bid: 50, green_income: 20, home_hexes: ["D13", "E14"]}}
		LP: {order: 20, name: "Lahore-Peshawar", value: 80, income: 16, reserves: ["A6", "B7"], data: {batch: 1, min_bid: 65, green_income: 24, home_hexes: ["A6", "B7"]}}
		MK: {order: 21, name: "Multan-Kotri", value: 75, income: 15, reserves: ["D5"], data: {batch: 1, min_bid: 60, green_income: 23, home_hexes: ["D5", "E4"]}}
		DS: {order: 22, name: "Darjeeling-Siliguri", value: 60, income: 12, data: {batch: 1, min_bid: 50, green_income: 18, home_hexes: ["F23"]}}
		M: {order: 23, name: "Mysore", value: 110, income: 33, reserves: ["O10"], data: {batch: 2, min_bid: 110, home_hexes: ["O10"]}}
		DJ: {order: 24, name: "Delhi-Jaipur", value: 90, income: 27, reserves: ["F9"], data: {batch: 2, min_bid: 90, home_hexes: ["F9", "E10"]}}
		DC: {order: 25, name: "Dacca-Chittagong", value: 120, income: 36, reserves: ["H25"], data: {batch: 2, min_bid: 120, home_hexes: ["H25", "I26"]}}
		CK: {order: 26, name: "Calcutta-Khulna", value: 135, income: 40, reserves: ["I22-2"], data: {batch: 2, min_bid: 135, home_hexes: ["I22", "I24"]}}
		G: {order: 27, name: "Gorakhpur", value: 60, income: 18, data: {batch: 2, min_bid: 60, home_hexes: ["F17"]}}
		BI: {order: 28, name: "Bhopal-Indore", value: 70, income: 21, data: {batch: 2, min_bid: 70, home_hexes: ["H11", "I10"]}}
		JB: {order: 29, name: "Jodhpur-Bikaner", value: 80, income: 24, data: {batch: 2, min_bid: 80, home_hexes: ["F7", "E8"]}}
		HB: {order: 30, name: "Hyderabad-Bezawada", value: 100, income: 30, reserves: ["L13"], data: {batch: 2, min_bid: 100, home_hexes: ["L13", "M14"]}}
	}

	hexes: {
		"A10 A12 A14": {track: "upgrade=cost:120,terrain:mountain"}
		"J23 P15": {color: "blue", track: "path=a:2,b:2,terminal:1,ignore:1"}
		"H1 I2 J3 J25 K22 L5 L19 L21 M6 M18 N5 N17 O6 O16 P7 Q8 Q14 R9 R13 S10 S12": {color: "blue"}
		"E6 K10": {track: "border=edge:0,type:province;border=edge:1,type:province;border=edge:2,type:province;border=edge:3,type:province"}
		"G6 I8": {track: "upgrade=cost:20,terrain:river;border=edge:0,type:province;border=edge:1,type:province;border=edge:2,type:province;border=edge:5,type:province;icon=name:oil,sticky:1"}
		"H17 N9": {track: "upgrade=cost:40,terrain:mountain;border=edge:0,type:province;border=edge:1,type:province;border=edge:2,type:province;border=edge:3,type:province"}
		"C6 G24": {track: "upgrade=cost:40,terrain:river;border=edge:1,type:province;border=edge:2,type:province"}

		A4: {name: "Kabul", color: "red", track: "offboard=revenue:yellow_20|green_30|brown_40|gray_40;path=a:4,b:_0,track:dual"}
		A6: {name: "Peshawar", track: "city=revenue:0;path=a:5,b:_0,track:future;upgrade=cost:40,terrain:mountain;border=edge:4,type:province;border=edge:5,type:province"}
		A8: {track: "upgrade=cost:20,terrain:river;border=edge:0,type:province;border=edge:1,type:province"}
		B5: {name: "NORTHWEST FRONTIER", track: "upgrade=cost:40,terrain:mountain;border=edge:0,type:province;border=edge:4,type:province;border=edge:5,type:province"}
		B7: {name: "Rawalpindi", track: "city=revenue:0;path=a:2,b:_0,track:future;upgrade=cost:20,terrain:river;border=edge:1,type:province;border=edge:2,type:province;border=edge:3,type:province;border=edge:4,type:province"}
		B9: {name: "Srinagar", track: "town=revenue:0;upgrade=cost:80,terrain:mountain;border=edge:0,type:province;border=edge:1,type:province;border=edge:5,type:province"}
		B11: {name: "KASHMIR", track: "upgrade=cost:120,terrain:mountain;border=edge:0,type:province;border=edge:5,type:province"}
		B13: {track: "upgrade=cost:120,terrain:mountain;border=edge:0,type:province"}
		C2: {track: "upgrade=cost:80,terrain:mountain"}
		C4: {track: "upgrade=cost:40,terrain:mountain;border=edge:3,type:province;border=edge:4,type:province;border=edge:5,type:province"}
		C8: {name: "Lahore", track: "city=revenue:0;path=a:0,b:_0,track:future;path=a:4,b:_0,track:future;border=edge:3,type:province"}
		C10: {name: "Amritsar & Ludhiana", track: "town=revenue:0;town=revenue:0;path=a:1,b:_0,track:future;border=edge:2,type:province;border=edge:3,type:province"}
		C12: {track: "upgrade=cost:80,terrain:mountain;border=edge:2,type:province;border=edge:3,type:province;border=edge:5,type:province"}
		C18: {name: "Mine bonus", color: "gray", track: "offboard=revenue:yellow_20|green_30|brown_40|gray_50;icon=name:mine"}
		C22: {name: "Oil bonus", color: "gray", track: "offboard=revenue:yellow_0|green_0|brown_40|gray_50;icon=name:oil"}
		C26: {name: "Port bonus", color: "gray", track: "offboard=revenue:yellow_0|green_0|brown_0|gray_50;icon=name:port"}
		D1: {name: "Quetta", track: "town=revenue:0;upgrade=cost:40,terrain:mountain;border=edge:5,type:province"}
		D3: {name: "BALUCHISTAN", track: "upgrade=cost:40,terrain:mountain;border=edge:0,type:province;border=edge:4,type:province;border=edge:5,type:province;icon=name:mine,sticky:1"}
		D5: {name: "Multan", track: "city=revenue:0;path=a:0,b:_0,track:future;path=a:4,b:_0,track:future;upgrade=cost:40,terrain:river;border=edge:0,type:province;border=edge:1,type:province;border=edge:2,type:province;border=edge:5,type:province"}
		D7: {name: "PUNJAB", track: "path=a:1,b:3,track:future;upgrade=cost:20,terrain:river;border=edge:0,type:province;border=edge:5,type:province"}
		D9: {name: "Bhatinda", track: "town=revenue:0;border=edge:0,type:province"}
		D11: {name: "Ambala & Saharanpur", track: "town=revenue:0;town=revenue:0;path=a:5,b:_0,track:future;border=edge:4,type:province"}
		D13: {name: "Meerut & Moradabad", track: "town=revenue:0;town=revenue:0;path=a:5,b:_0,track:future;border=edge:0,type:province;border=edge:1,type:province;border=edge:2,type:province;border=edge:4,type:province"}
		D15: {track: "upgrade=cost:120,terrain:mountain;border=edge:0,type:province;border=edge:1,type:province"}
		E2: {name: "Shikapur", track: "town=revenue:0;border=edge:2,type:province;border=edge:3,type:province"}
		E4: {track: "path=a:3,b:j,track:future;upgrade=cost:40,terrain:river;border=edge:2,type:province;border=edge:3,type:province;border=edge:4,type:province"}
		E8: {name: "Bikaner", track: "town=revenue:0;path=a:0,b:_0,track:future;border=edge:2,type:province;border=edge:3,type:province;border=edge:4,type:province"}
		E10: {track: "path=a:0,b:j,track:future;border=edge:0,type:province;border=edge:1,type:province;border=edge:5,type:province"}
		E12: {name: "Delhi", color: "yellow", track: "city=revenue:30,groups:Delhi;city=revenue:30,groups:Delhi;city=revenue:30,groups:Delhi;path=a:0,b:_0;path=a:2,b:_1;path=a:4,b:_2;label=D;border=edge:0,type:province;border=edge:3,type:province;border=edge:4,type:province;border=edge:5,type:province"}
		E14: {name: "Bareilly", track: "town=revenue:0;path=a:2,b:_0,track:future;upgrade=cost:20,terrain:river;border=edge:1,type:province;border=edge:3,type:province;border=edge:4,type:province"}
		E16: {name: "NEPAL", track: "upgrade=cost:120,terrain:mountain;border=edge:0,type:province;border=edge:1,type:province;border=edge:5,type:province"}
		E18: {track: "upgrade=cost:120,terrain:mountain;border=edge:0,type:province;border=edge:5,type:province"}
		E20: {name: "Kathmandu", color: "red", track: "offboard=revenue:yellow_20|green_30|brown_40|gray_40;path=a:0,b:_0,track:dual;border=edge:0,type:province;border=edge:5,type:province"}
		F1: {}
		F3: {name: "SIND", track: "path=a:0,b:j,track:future;upgrade=cost:40,terrain:river"}
		F5: {track: "upgrade=cost:20,terrain:desert;border=edge:3,type:province;border=edge:4,type:province;border=edge:5,type:province"}
		F7: {name: "Jodhpur", track: "town=revenue:0;path=a:3,b:_0,track:future;border=edge:1,type:province"}
		F9: {name: "Jaipur", track: "city=revenue:0;path=a:3,b:_0,track:future;border=edge:3,type:province;border=edge:4,type:province;border=edge:5,type:province"}
		F11: {name: "Agra & Gwalior", track: "town=revenue:0;town=revenue:0;path=a:3,b:_0,track:future;upgrade=cost:20,terrain:river;border=edge:1,type:province;border=edge:2,type:province;border=edge:3,type:province;border=edge:4,type:province"}
		F13: {name: "Cawnpore", track: "city=revenue:0;path=a:4,b:_0,track:future;path=a:5,b:_0,track:future;upgrade=cost:20,terrain:river;border=edge:0,type:province;border=edge:1,type:province;border=edge:2,type:province;border=edge:5,type:province"}
		F15: {name: "Lucknow", track: "city=revenue:0;path=a:1,b:_0,track:future;upgrade=cost:20,terrain:river;border=edge:0,type:province;border=edge:3,type:province"}
		F17: {name: "Gorakhpur", track: "town=revenue:0;upgrade=cost:20,terrain:river;border=edge:2,type:province;border=edge:3,type:province"}
		F19: {name: "UNITED PROVINCES", track: "upgrade=cost:40,terrain:mountain;border=edge:2,type:province;border=edge:3,type:province;border=edge:4,type:province;border=edge:5,type:province"}
		F21: {name: "Darbhanga", track: "town=revenue:0;upgrade=cost:20,terrain:river;border=edge:1,type:province;border=edge:2,type:province"}
		F23: {name: "Darjeeling", track: "town=revenue:0;upgrade=cost:40,terrain:mountain;border=edge:4,type:province;border=edge:5,type:province"}
		F25: {name: "Gauhati", track: "town=revenue:0;upgrade=cost:40,terrain:river;border=edge:1,type:province"}
		G2: {name: "Karachi", track: "city=revenue:0;path=a:3,b:_0,track:future;label=Y;future_label=label:K,color:brown;upgrade=cost:40,terrain:river;border=edge:5,type:province"}
		G4: {track: "upgrade=cost:20,terrain:desert;border=edge:0,type:province;border=edge:4,type:province;border=edge:5,type:province;icon=name:mine,sticky:1"}
		G8: {name: "RAJPUTANA", track: "upgrade=cost:40,terrain:mountain;border=edge:0,type:province;border=edge:4,type:province;border=edge:5,type:province"}
		G10: {name: "CENTRAL INDIA", track: "border=edge:1,type:province;border=edge:2,type:province"}
		G12: {track: "border=edge:3,type:province;border=edge:5,type:province"}
		G14: {track: "path=a:2,b:4,track:future;upgrade=cost:20,terrain:river;border=edge:0,type:province;border=edge:2,type:province;border=edge:3,type:province;border=edge:4,type:province;border=edge:5,type:province"}
		G16: {name: "Allahabad", track: "city=revenue:0;path=a:1,b:_0,track:future;upgrade=cost:40,terrain:river;border=edge:0,type:province;border=edge:1,type:province;border=edge:5,type:province"}
		G18: {name: "Benares", track: "town=revenue:0;path=a:4,b:_0,track:future;upgrade=cost:40,terrain:river;border=edge:0,type:province;border=edge:4,type:province;border=edge:5,type:province"}
		G20: {name: "Patna", track: "city=revenue:0;path=a:1,b:_0,track:future;upgrade=cost:40,terrain:river;border=edge:1,type:province;border=edge:2,type:province"}
		G22: {name: "Bhagalpur", track: "town=revenue:0;upgrade=cost:40,terrain:river;border=edge:4,type:province;border=edge:5,type:province"}
		G26: {track: "upgrade=cost:40,terrain:mountain;icon=name:mine,sticky:1"}
		H3: {track: "upgrade=cost:40,terrain:swamp;border=edge:2,type:province;border=edge:3,type:province;border=edge:5,type:impassable"}
		H5: {name: "GUJARAT", track: "upgrade=cost:40,terrain:swamp;border=edge:2,type:province;border=edge:3,type:province"}
		H7: {name: "Ahmadabad", track: "city=revenue:0;path=a:0,b:_0,track:future;border=edge:2,type:province;border=edge:3,type:province;border=edge:4,type:province;border=edge:5,type:province"}
		H9: {track: "border=edge:1,type:province;border=edge:2,type:province"}
		H11: {name: "Bhopal", track: "town=revenue:0;path=a:0,b:_0,track:future;border=edge:4,type:province;border=edge:5,type:province"}
		H13: {name: "Jubbulpore", track: "town=revenue:0;path=a:4,b:_0,track:future;border=edge:1,type:province;border=edge:2,type:province;border=edge:3,type:province"}
		H15: {track: "path=a:1,b:j,track:future;border=edge:2,type:province;border=edge:3,type:province;border=edge:4,type:province"}
		H19: {track: "upgrade=cost:40,terrain:mountain;border=edge:2,type:province;icon=name:mine,sticky:1"}
		H21: {name: "Assensole & Burdwan", track: "town=revenue:0;town=revenue:0;path=a:5,b:_0,track:future;upgrade=cost:20,terrain:river;border=edge:4,type:province"}
		H23: {name: "ASSAM", track: "upgrade=cost:60,terrain:river;border=edge:0,type:province;border=edge:1,type:province;border=edge:2,type:province"}
		H25: {name: "Dacca", track: "city=revenue:0;path=a:5,b:_0,track:future;upgrade=cost:40,terrain:river"}
		I4: {name: "Jamnaga", track: "town=revenue:0;border=edge:2,type:impassable"}
		I6: {name: "Baroda", track: "town=revenue:0;path=a:3,b:_0,track:future;border=edge:4,type:province;border=edge:5,type:province"}
		I10: {name: "Indore", track: "town=revenue:0;path=a:3,b:_0,track:future;border=edge:0,type:province;border=edge:4,type:province;border=edge:5,type:province"}
		I12: {track: "upgrade=cost:40,terrain:mountain;border=edge:1,type:province;border=edge:2,type:province"}
		I14: {name: "CENTRAL PROVINCES", track: "upgrade=cost:40,terrain:mountain"}
		I16: {track: "upgrade=cost:40,terrain:mountain;border=edge:3,type:province;border=edge:4,type:province;icon=name:mine,sticky:1"}
		I18: {track: "border=edge:0,type:province;border=edge:1,type:province"}
		I20: {name: "BENGAL"}
		I22: {name: "Calcutta", color: "yellow", track: "city=revenue:40,groups:Calcutta;city=revenue:40,groups:Calcutta;city=revenue:40,groups:Calcutta;path=a:0,b:_0;path=a:2,b:_1;path=a:4,b:_2;label=C;border=edge:3,type:province;border=edge:4,type:province"}
		I24: {name: "Khulna", track: "town=revenue:0;path=a:1,b:_0,track:future;upgrade=cost:40,terrain:river;border=edge:1,type:province"}
		I26: {name: "Chittagong", color: "red", track: "offboard=revenue:yellow_20|green_30|brown_40|gray_40;path=a:2,b:_0"}
		J5: {color: "blue", track: "path=a:2,b:3;path=a:5,b:5,terminal:1,ignore:1"}
		J7: {name: "Surat", track: "town=revenue:0;path=a:0,b:_0,track:future;border=edge:2,type:province;border=edge:3,type:province;border=edge:4,type:province"}
		J9: {track: "border=edge:0,type:province;border=edge:1,type:province;border=edge:2,type:province;border=edge:3,type:province;border=edge:5,type:province"}
		J11: {name: "Amraoti", track: "town=revenue:0;path=a:4,b:_0,track:future;border=edge:0,type:province;border=edge:2,type:province;border=edge:5,type:province"}
		J13: {name: "Nagpur", track: "city=revenue:0;path=a:1,b:_0,track:future;border=edge:0,type:province;border=edge:5,type:province"}
		J15: {name: "Raipur", track: "town=revenue:0;border=edge:0,type:province"}
		J17: {track: "upgrade=cost:20,terrain:river;border=edge:3,type:province;border=edge:4,type:province"}
		J19: {name: "Cuttack", track: "town=revenue:0;upgrade=cost:20,terrain:river;border=edge:0,type:province;border=edge:1,type:province"}
		J21: {track: "path=a:3,b:j,track:future;upgrade=cost:40,terrain:river"}
		K4: {color: "blue", track: "path=a:4,b:4,terminal:1,ignore:1"}
		K6: {name: "Bombay", color: "yellow", track: "city=revenue:30,slots:2;path=a:3,b:_0;path=a:4,b:_0;label=Y;future_label=label:B,color:gray"}
		K8: {name: "Poona", track: "town=revenue:0;path=a:1,b:_0,track:future;upgrade=cost:40,terrain:mountain;border=edge:3,type:province;border=edge:4,type:province"}
		K12: {name: "HYDERABAD", track: "upgrade=cost:20,terrain:river;border=edge:2,type:province;border=edge:3,type:province"}
		K14: {name: "Warangal", track: "town=revenue:0;upgrade=cost:20,terrain:river;border=edge:2,type:province;border=edge:3,type:province;border=edge:4,type:province"}
		K16: {track: "upgrade=cost:40,terrain:mountain;border=edge:0,type:province;border=edge:1,type:province;icon=name:mine,sticky:1"}
		K18: {track: "border=edge:3,type:province;border=edge:4,type:province"}
		K20: {track: "upgrade=cost:40,terrain:river;border=edge:1,type:province"}
		L7: {name: "Kolhapur", track: "town=revenue:0;upgrade=cost:40,terrain:mountain"}
		L9: {name: "Solapur", track: "town=revenue:0;border=edge:3,type:province;border=edge:4,type:province;border=edge:5,type:province"}
		L11: {track: "border=edge:0,type:province;border=edge:1,type:province;border=edge:5,type:province"}
		L13: {name: "Hyderabad", track: "city=revenue:0;path=a:5,b:_0,track:future;border=edge:0,type:province"}
		L15: {track: "upgrade=cost:20,terrain:river;border=edge:3,type:province;border=edge:4,type:province;icon=name:oil,sticky:1"}
		L17: {name: "Visagapatam", track: "town=revenue:0;border=edge:0,type:province;border=edge:1,type:province;icon=name:port,sticky:1"}
		M8: {name: "BOMBAY", track: "upgrade=cost:40,terrain:mountain;border=edge:4,type:province;border=edge:5,type:province"}
		M10: {name: "Bellary", track: "town=revenue:0;border=edge:0,type:province;border=edge:1,type:province;border=edge:2,type:province;border=edge:3,type:province;border=edge:5,type:province"}
		M12: {name: "MADRAS", track: "border=edge:0,type:province;border=edge:2,type:province;border=edge:3,type:province;border=edge:4,type:province"}
		M14: {name: "Bezawada", track: "town=revenue:0;path=a:2,b:_0,track:future;border=edge:0,type:province;border=edge:1,type:province"}
		M16: {track: "upgrade=cost:40,terrain:river;border=edge:3,type:province"}
		N7: {track: "border=edge:4,type:province;border=edge:5,type:impassable"}
		N11: {name: "MYSORE", track: "border=edge:2,type:province;border=edge:3,type:province;border=edge:4,type:province"}
		N13: {track: "upgrade=cost:20,terrain:river;border=edge:0,type:province;border=edge:1,type:province;border=edge:3,type:province"}
		N15: {color: "blue", track: "path=a:0,b:0,terminal:1,ignore:1"}
		O8: {name: "Mangalore", track: "town=revenue:0;border=edge:2,type:impassable;border=edge:3,type:province;border=edge:4,type:province;icon=name:port,sticky:1"}
		O10: {name: "Mysore", track: "city=revenue:0;upgrade=cost:40,terrain:mountain;border=edge:0,type:province;border=edge:1,type:province;border=edge:5,type:province"}
		O12: {name: "Bangalore", track: "city=revenue:0;path=a:4,b:_0,track:future;border=edge:0,type:province;border=edge:3,type:province;border=edge:4,type:province;border=edge:5,type:province"}
		O14: {name: "Madras", track: "city=revenue:0;path=a:1,b:_0,track:future;label=Y;future_label=label:M,color:gray;border=edge:1,type:province"}
		P9: {track: "border=edge:3,type:province"}
		P11: {name: "Coimbatore", track: "town=revenue:0;upgrade=cost:40,terrain:mountain;border=edge:2,type:province;border=edge:3,type:province"}
		P13: {name: "Trichinopoly", track: "city=revenue:0;border=edge:2,type:province"}
		Q10: {name: "Cochin", track: "town=revenue:0;upgrade=cost:40,terrain:mountain"}
		Q12: {name: "Madura", track: "town=revenue:0"}
		R11: {name: "Trivandrum", track: "town=revenue:0"}
	}

	tiles: {
		X29: {color: "green", track: "label=C;city=revenue:50,loc:0.5;city=revenue:50,loc:2.5;city=revenue:50,loc:4.5;path=a:0,b:_0;path=a:1,b:_0;path=a:2,b:_1;path=a:3,b:_1;path=a:4,b:_2;path=a:5,b:_2"}
		X30: {color: "green", track: "label=D;city=revenue:40,loc:0.5;city=revenue:40,loc:2.5;city=revenue:40,loc:4.5;path=a:0,b:_0;path=a:1,b:_0;path=a:2,b:_1;path=a:3,b:_1;path=a:4,b:_2;path=a:5,b:_2"}
		X31: {color: "brown", track: "label=K;city=revenue:50,slots:2;path=a:2,b:_0,track:dual;path=a:3,b:_0,track:dual;path=a:4,b:_0,track:dual;path=a:5,b:_0,track:dual"}
		X32: {color: "brown", track: "label=D;city=revenue:70,slots:3;path=a:0,b:_0,track:dual;path=a:1,b:_0,track:dual;path=a:2,b:_0,track:dual;path=a:3,b:_0,track:dual;path=a:4,b:_0,track:dual;path=a:5,b:_0,track:dual"}
		X33: {color: "brown", track: "label=C;city=revenue:70,slots:3;path=a:0,b:_0,track:dual;path=a:1,b:_0,track:dual;path=a:2,b:_0,track:dual;path=a:3,b:_0,track:dual;path=a:4,b:_0,track:dual;path=a:5,b:_0,track:dual"}
		X34: {color: "gray", track: "city=revenue:50,slots:2;path=a:0,b:_0,track:dual;path=a:1,b:_0,track:dual;path=a:2,b:_0,track:dual;path=a:3,b:_0,track:dual;path=a:4,b:_0,track:dual;path=a:5,b:_0,track:dual"}
		X35: {color: "gray", track: "label=B;city=revenue:70,slots:2;path=a:1,b:_0,track:dual;path=a:2,b:_0,track:dual;path=a:3,b:_0,track:dual;path=a:4,b:_0,track:dual;path=a:5,b:_0,track:dual"}
		X36: {color: "gray", track: "label=M;city=revenue:70,slots:2;path=a:0,b:_0,track:dual;path=a:1,b:_0,track:dual;path=a:2,b:_0,track:dual;path=a:3,b:_0,track:dual;path=a:5,b:_0,track:dual"}
		X37: {color: "gray", track: "label=D;city=revenue:100,slots:3;path=a:0,b:_0,track:dual;path=a:1,b:_0,track:dual;path=a:2,b:_0,track:dual;path=a:3,b:_0,track:dual;path=a:4,b:_0,track:dual;path=a:5,b:_0,track:dual"}
		X38: {color: "gray", track: "label=C;city=revenue:90,slots:3;path=a:0,b:_0,track:dual;path=a:1,b:_0,track:dual;path=a:2,b:_0,track:dual;path=a:3,b:_0,track:dual;path=a:4,b:_0,track:dual;path=a:5,b:_0,track:dual"}
		X39: {color: "green", track: "path=a:0,b:4;path=a:1,b:3,track:narrow"}
	}

	supply: {
		"1":   "unlimited", "2":   "unlimited", "3":   "unlimited", "4":   "unlimited", "5":   "unlimited", "6":   "unlimited", "7":   "unlimited"
		"8":   "unlimited", "9":   "unlimited", "55":  "unlimited", "56":  "unlimited", "57":  "unlimited", "58":  "unlimited", "69":  "unlimited"
		"71":  "unlimited", "72":  "unlimited", "73":  "unlimited", "74":  "unlimited", "75":  "unlimited", "76":  "unlimited", "77":  "unlimited"
		"78":  "unlimited", "79":  "unlimited", "201": "unlimited", "202": "unlimited", "621": "unlimited", "630": "unlimited", "631": "unlimited"
		"644": "unlimited", "645": "unlimited", "657": "unlimited", "658": "unlimited", "659": "unlimited", "956": "unlimited"

		"14":  2, "15":  4, "80":  2, "81":  2, "82":  4, "83":  4, "84":  2, "85":  2, "86":  2, "87":  4, "88":  4, "89":  3, "116": 3
		"204": 4, "207": 4, "208": 2, "619": 2, "622": 2, "660": 1, "661": 1, "662": 1, "663": 1, "664": 1, "665": 1, "666": 1, "667": 1
		"668": 1, "669": 1, "670": 1, "671": 1, "680": 1, "681": 1, "682": 1, "683": 1, "684": 1, "685": 1, "686": 1, "687": 1, "688": 1
		"689": 1, "690": 1, "691": 1, "700": 1, "701": 1, "702": 1, "703": 1, "704": 1, "705": 1, "706": 1, "707": 1, "710": 1, "711": 1
		"712": 1, "713": 1, "714": 1, "715": 1, X4:    2, X6:    3, X29:   1, X30:   1, X39:   1
		"106": 2, "107": 2, "108": 2, "673": 4, X9:    4, X10:   4, X11:   2, X12:   2, X13:   8
		X31:   1, X32:   1, X33:   1, "112": 2, X34:   2, X35:   1, X36:   1, X37:   1, X38:   1
	}

	amend: constants: borders_between: value: {
		A6: {A6: 0, B7: 1, C8: 1, D5: 1, E12: 1, G2: 2, F9: 2, F13: 2, F15: 2, G16: 2, G20: 3, I22: 3, H25: 4, J13: 3, H7: 2, K6: 3, L13: 4, O14: 4, P13: 4, O10: 4, O12: 4}
		B7: {A6: 1, B7: 0, C8: 0, D5: 0, E12: 0, G2: 1, F9: 1, F13: 1, F15: 1, G16: 1, G20: 2, I22: 2, H25: 3, J13: 2, H7: 2, K6: 2, L13: 3, O14: 3, P13: 3, O10: 3, O12: 3}
		C8: {A6: 1, B7: 0, C8: 0, D5: 0, E12: 0, G2: 1, F9: 1, F13: 1, F15: 1, G16: 1, G20: 2, I22: 2, H25: 3, J13: 2, H7: 2, K6: 2, L13: 3, O14: 3, P13: 3, O10: 3, O12: 3}
		D5: {A6: 1, B7: 0, C8: 0, D5: 0, E12: 0, G2: 1, F9: 1, F13: 1, F15: 1, G16: 1, G20: 2, I22: 2, H25: 3, J13: 2, H7: 2, K6: 2, L13: 3, O14: 3, P13: 3, O10: 3, O12: 3}
		E12: {A6: 1, B7: 0, C8: 0, D5: 0, E12: 0, G2: 1, F9: 1, F13: 1, F15: 1, G16: 1, G20: 2, I22: 2, H25: 3, J13: 2, H7: 2, K6: 2, L13: 3, O14: 3, P13: 3, O10: 3, O12: 3}
		G2: {A6: 2, B7: 1, C8: 1, D5: 1, E12: 1, G2: 0, F9: 1, F13: 2, F15: 2, G16: 2, G20: 3, I22: 3, H25: 4, J13: 3, H7: 1, K6: 2, L13: 3, O14: 3, P13: 3, O10: 3, O12: 3}
		F9: {A6: 2, B7: 1, C8: 1, D5: 1, E12: 1, G2: 1, F9: 0, F13: 2, F15: 2, G16: 2, G20: 3, I22: 3, H25: 4, J13: 2, H7: 1, K6: 2, L13: 3, O14: 3, P13: 3, O10: 3, O12: 3}
		F13: {A6: 2, B7: 1, C8: 1, D5: 1, E12: 1, G2: 2, F9: 2, F13: 0, F15: 0, G16: 0, G20: 1, I22: 1, H25: 2, J13: 1, H7: 2, K6: 2, L13: 2, O14: 3, P13: 3, O10: 3, O12: 3}
		F15: {A6: 2, B7: 1, C8: 1, D5: 1, E12: 1, G2: 2, F9: 2, F13: 0, F15: 0, G16: 0, G20: 1, I22: 1, H25: 2, J13: 1, H7: 2, K6: 2, L13: 2, O14: 3, P13: 3, O10: 3, O12: 3}
		G16: {A6: 2, B7: 1, C8: 1, D5: 1, E12: 1, G2: 2, F9: 2, F13: 0, F15: 0, G16: 0, G20: 1, I22: 1, H25: 2, J13: 1, H7: 2, K6: 2, L13: 2, O14: 3, P13: 3, O10: 3, O12: 3}
		G20: {A6: 3, B7: 2, C8: 2, D5: 2, E12: 2, G2: 3, F9: 3, F13: 1, F15: 1, G16: 1, G20: 0, I22: 0, H25: 1, J13: 1, H7: 3, K6: 2, L13: 2, O14: 3, P13: 3, O10: 3, O12: 3}
		I22: {A6: 3, B7: 2, C8: 2, D5: 2, E12: 2, G2: 3, F9: 3, F13: 1, F15: 1, G16: 1, G20: 0, I22: 0, H25: 1, J13: 1, H7: 3, K6: 2, L13: 2, O14: 3, P13: 3, O10: 3, O12: 3}
		H25: {A6: 4, B7: 3, C8: 3, D5: 3, E12: 3, G2: 4, F9: 4, F13: 2, F15: 2, G16: 2, G20: 1, I22: 1, H25: 0, J13: 2, H7: 4, K6: 3, L13: 3, O14: 4, P13: 4, O10: 4, O12: 4}
		J13: {A6: 3, B7: 2, C8: 2, D5: 2, E12: 2, G2: 3, F9: 2, F13: 1, F15: 1, G16: 1, G20: 1, I22: 1, H25: 2, J13: 0, H7: 2, K6: 1, L13: 1, O14: 2, P13: 2, O10: 2, O12: 2}
		H7: {A6: 3, B7: 2, C8: 2, D5: 2, E12: 2, G2: 1, F9: 1, F13: 2, F15: 2, G16: 2, G20: 3, I22: 3, H25: 4, J13: 2, H7: 0, K6: 1, L13: 2, O14: 2, P13: 2, O10: 2, O12: 2}
		K6: {A6: 3, B7: 2, C8: 2, D5: 2, E12: 2, G2: 2, F9: 2, F13: 2, F15: 2, G16: 2, G20: 2, I22: 2, H25: 3, J13: 1, H7: 1, K6: 0, L13: 1, O14: 1, P13: 1, O10: 1, O12: 1}
		L13: {A6: 4, B7: 3, C8: 3, D5: 3, E12: 3, G2: 3, F9: 3, F13: 2, F15: 2, G16: 2, G20: 2, I22: 2, H25: 3, J13: 1, H7: 2, K6: 1, L13: 0, O14: 1, P13: 1, O10: 2, O12: 2}
		O14: {A6: 4, B7: 3, C8: 3, D5: 3, E12: 3, G2: 3, F9: 3, F13: 3, F15: 3, G16: 3, G20: 3, I22: 3, H25: 4, J13: 2, H7: 2, K6: 1, L13: 1, O14: 0, P13: 0, O10: 1, O12: 1}
		P13: {A6: 4, B7: 3, C8: 3, D5: 3, E12: 3, G2: 3, F9: 3, F13: 3, F15: 3, G16: 3, G20: 3, I22: 3, H25: 4, J13: 2, H7: 2, K6: 1, L13: 1, O14: 0, P13: 0, O10: 1, O12: 1}
		O10: {A6: 4, B7: 3, C8: 3, D5: 3, E12: 3, G2: 3, F9: 3, F13: 3, F15: 3, G16: 3, G20: 3, I22: 3, H25: 4, J13: 2, H7: 2, K6: 1, L13: 2, O14: 1, P13: 1, O10: 0, O12: 0}
		O12: {A6: 4, B7: 3, C8: 3, D5: 3, E12: 3, G2: 3, F9: 3, F13: 3, F15: 3, G16: 3, G20: 3, I22: 3, H25: 4, J13: 2, H7: 2, K6: 1, L13: 2, O14: 1, P13: 1, O10: 0, O12: 0}
	}

	waivers: {
		spare_y: {code: "label", about: ["207"], reason: "The supply has more of this tile than the three Y cities can take."}
		coastal_y: {code: "unused-tile", about: ["X12"], reason: "It comes with the tiles of 1858, though every Y city here is on the coast."}
	}
}
