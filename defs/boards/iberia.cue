package boards

iberia: {
	pack: "iberia"
	says: "The map, tiles and private railways of 1858."

	setup: layout: "flat"

	privates: [string]: recorded_as: "minor"
	privates: [!="H&G"]: says:       "It lays track from its home hexes, which others cannot build first. Its owner can exchange it for a share of a connected company or, if it reserves a city, for the presidency of a new one."
	privates: "H&G": says:           "It has no line and cannot be exchanged. It pays its face value when it closes."
	privates: {
		"H&G": {order: 1, name: "Havana and Güines Railway", value: 30, income: 10, data: {batch: 1, min_bid: 30}}
		"B&M": {order: 2, name: "Barcelona and Mataró Railway", value: 115, income: 23, reserves: ["O8"], data: {batch: 1, min_bid: 90, green_income: 35, home_hexes: ["O8"]}}
		"M&A": {order: 3, name: "Madrid and Aranjuez Railway", value: 125, income: 25, reserves: ["H11-4"], data: {batch: 1, min_bid: 100, green_income: 38, home_hexes: ["H11", "H13"]}}
		"P&L": {order: 4, name: "Porto and Lisbon Railway", value: 110, income: 22, reserves: ["B9"], data: {batch: 1, min_bid: 90, green_income: 33, home_hexes: ["B9", "B11"]}}
		"V&J": {order: 5, name: "Valencia and Jativa Railway", value: 100, income: 20, reserves: ["L13"], data: {batch: 1, min_bid: 80, green_income: 30, home_hexes: ["L13"]}}
		"R&T": {order: 6, name: "Reus and Tarragona Railway", value: 60, income: 12, data: {batch: 1, min_bid: 50, green_income: 18, home_hexes: ["N9"]}}
		"L&C": {order: 7, name: "Lisbon and Carregado Railway", value: 90, income: 18, reserves: ["A14"], data: {batch: 1, min_bid: 70, green_income: 27, home_hexes: ["A14", "B13"]}}
		"M&V": {order: 8, name: "Madrid and Valladolid Railway", value: 120, income: 24, reserves: ["G8", "H11-2"], data: {batch: 1, min_bid: 95, green_income: 36, home_hexes: ["G8", "H11", "G10"]}}
		"M&Z": {order: 9, name: "Madrid and Zaragoza Railway", value: 95, income: 19, reserves: ["L7"], data: {batch: 1, min_bid: 75, green_income: 29, home_hexes: ["I10", "J9", "K8", "L7"]}}
		"C&S": {order: 10, name: "Córdoba and Seville Railway", value: 105, income: 21, reserves: ["E18", "G18"], data: {batch: 1, min_bid: 85, green_income: 32, home_hexes: ["E18", "F17", "G18"]}}
		"SJ&C": {order: 11, name: "Seville, Jerez and Cadiz Railway", value: 70, income: 14, reserves: ["E18", "E20"], data: {batch: 1, min_bid: 55, green_income: 21, home_hexes: ["E18", "E20"]}}
		"Z&P": {order: 12, name: "Zaragoza and Pamplona Railway", value: 80, income: 16, reserves: ["L7"], data: {batch: 1, min_bid: 65, green_income: 24, home_hexes: ["K4", "K6", "L7"]}}
		"C&B": {order: 13, name: "Castejón and Bilbao Railway", value: 75, income: 15, reserves: ["I2"], data: {batch: 1, min_bid: 60, green_income: 23, home_hexes: ["I2"]}}
		"C&M": {order: 14, name: "Córdoba and Málaga Railway", value: 85, income: 17, reserves: ["G18", "G20"], data: {batch: 1, min_bid: 70, green_income: 26, home_hexes: ["G18", "G20"]}}
		"M&C": {order: 15, name: "Murcia and Cartagena Railway", value: 70, income: 14, reserves: ["K18"], data: {batch: 1, min_bid: 55, green_income: 21, home_hexes: ["K18", "L19"]}}
		"A&S": {order: 16, name: "Alar and Santander Railway", value: 80, income: 16, reserves: ["H3"], data: {batch: 1, min_bid: 65, green_income: 24, home_hexes: ["G4", "H3"]}}
		"B&CR": {order: 17, name: "Badajoz and Ciudad Real Railway", value: 65, income: 13, data: {batch: 1, min_bid: 50, green_income: 20, home_hexes: ["D15", "E14", "F15"]}}
		"S&C": {order: 18, name: "Santiago and La Coruña Railway", value: 100, income: 30, reserves: ["C2"], data: {batch: 2, min_bid: 100, home_hexes: ["C2", "C4"]}}
		"M&S": {order: 19, name: "Medina and Salamanca Railway", value: 90, income: 27, data: {batch: 2, min_bid: 90, home_hexes: ["F9"]}}
		"CM&P": {order: 20, name: "Cáceres, Madrid and Portugal Railway", value: 135, income: 40, reserves: ["H11-0"], data: {batch: 2, min_bid: 165, home_hexes: ["H11", "D13", "E12", "F13", "G12"]}}
		"O&V": {order: 21, name: "Orense and Vigo Railway", value: 110, income: 33, reserves: ["B5"], data: {batch: 2, min_bid: 110, home_hexes: ["B5", "C4"]}}
		"L&G": {order: 22, name: "León and Gijón Railway", value: 120, income: 36, reserves: ["F1"], data: {batch: 2, min_bid: 120, home_hexes: ["F1", "F3", "F5"]}}
	}

	hexes: {
		"B3 B17 B19 C10 H7 I12": {}
		"J17 K12": {track: "border=edge:1,type:province;border=edge:2,type:province;border=edge:3,type:province"}
		"G16 K16": {track: "border=edge:2,type:province;border=edge:3,type:province;border=edge:4,type:province"}
		"J11 J13": {track: "border=edge:4,type:province;border=edge:5,type:province"}
		"C16 C18": {track: "upgrade=cost:20,terrain:water;border=edge:4,type:province;border=edge:5,type:province"}
		"E2 E6": {track: "upgrade=cost:40,terrain:mountain;border=edge:0,type:province;border=edge:1,type:province;border=edge:2,type:province"}
		"E16 G2": {track: "upgrade=cost:40,terrain:mountain;border=edge:0,type:province;border=edge:5,type:province"}
		"H9 I8": {track: "upgrade=cost:80,terrain:mountain;border=edge:0,type:province;border=edge:5,type:province"}
		"N3 O4": {color: "red", track: "offboard=revenue:yellow_30|green_40|brown_50|gray_70,groups:France,hide:1;path=a:0,b:_0,track:dual;path=a:1,b:_0,track:dual;border=edge:2;border=edge:5"}

		A12: {track: "border=edge:4,type:province"}
		A14: {name: "Lisboa", color: "green", track: "city=revenue:40,slots:2;path=a:0,b:_0;path=a:3,b:_0;path=a:4,b:_0;label=L;border=edge:5,type:impassable"}
		A16: {color: "blue", track: "offboard=revenue:30;path=a:3,b:_0;icon=name:port"}
		B5: {name: "Vigo", track: "city=revenue:0;path=a:4,b:_0,track:future;border=edge:0,type:province"}
		B7: {name: "Braga", track: "town=revenue:0;border=edge:3,type:province;border=edge:4,type:province"}
		B9: {name: "Porto", track: "city=revenue:0;path=a:0,b:_0,track:future;label=Y;future_label=label:P,color:brown;upgrade=cost:20,terrain:water"}
		B11: {name: "Coimbra", track: "town=revenue:0,style:dot;path=a:3,b:_0,track:future;border=edge:0,type:province;border=edge:1,type:province"}
		B13: {name: "Santarém", track: "town=revenue:0,style:dot;path=a:1,b:_0,track:future;upgrade=cost:20,terrain:water;border=edge:3,type:province;border=edge:4,type:province"}
		B15: {name: "Setúbal", track: "town=revenue:0;border=edge:2,type:impassable"}
		C2: {name: "La Coruña", track: "city=revenue:0;path=a:0,b:_0,track:future"}
		C4: {name: "Santiago & Orense", track: "town=revenue:0,loc:1,style:dot;town=revenue:0,loc:3,style:dot;path=a:1,b:_0,track:future;path=a:3,b:_1,track:future;upgrade=cost:40,terrain:mountain"}
		C6: {track: "border=edge:0,type:province;border=edge:1,type:province;border=edge:5,type:province"}
		C8: {track: "upgrade=cost:20,terrain:water;border=edge:3,type:province"}
		C12: {track: "upgrade=cost:20,terrain:water;border=edge:0,type:province;border=edge:1,type:province;border=edge:5,type:province"}
		C14: {track: "border=edge:3,type:province;border=edge:4,type:province;border=edge:5,type:province"}
		C20: {name: "Faro", track: "town=revenue:0;upgrade=cost:20,terrain:water;border=edge:4,type:province"}
		D1: {color: "gray", track: "path=a:0,b:1,track:dual;path=a:0,b:5,track:dual;border=edge:5,type:province"}
		D3: {name: "Lugo", track: "town=revenue:0;border=edge:4,type:province;border=edge:5,type:province"}
		D5: {track: "upgrade=cost:40,terrain:mountain;border=edge:0,type:province;border=edge:4,type:province;border=edge:5,type:province"}
		D7: {track: "upgrade=cost:40,terrain:mountain;border=edge:2,type:province;border=edge:3,type:province;border=edge:4,type:province"}
		D9: {track: "upgrade=cost:20,terrain:water;border=edge:5,type:province"}
		D11: {track: "border=edge:0,type:province;border=edge:4,type:province;border=edge:5,type:province"}
		D13: {name: "Cáceres", track: "town=revenue:0,style:dot;path=a:_0,b:4,track:future;upgrade=cost:20,terrain:water;border=edge:1,type:province;border=edge:2,type:province;border=edge:3,type:province"}
		D15: {name: "Badajoz", track: "town=revenue:0,style:dot;path=a:_0,b:4,track:future;upgrade=cost:20,terrain:water;border=edge:1,type:province;border=edge:2,type:province"}
		D17: {track: "border=edge:0,type:province;border=edge:1,type:province;border=edge:2,type:province;border=edge:5,type:province"}
		D19: {name: "Huelva", track: "town=revenue:0;border=edge:1,type:province;border=edge:2,type:province;border=edge:3,type:province"}
		E4: {track: "upgrade=cost:40,terrain:mountain;border=edge:1,type:province;border=edge:2,type:province;border=edge:3,type:province;border=edge:4,type:province"}
		E8: {track: "upgrade=cost:20,terrain:water;border=edge:0,type:province;border=edge:3,type:province;border=edge:4,type:province;border=edge:5,type:province"}
		E10: {track: "border=edge:0,type:province;border=edge:1,type:province;border=edge:2,type:province;border=edge:3,type:province"}
		E12: {track: "path=a:1,b:5,track:future;upgrade=cost:20,terrain:water;border=edge:2,type:province;border=edge:3,type:province;border=edge:4,type:province"}
		E14: {track: "path=a:1,b:5,track:future;upgrade=cost:20,terrain:water"}
		E18: {name: "Sevilla", track: "city=revenue:0;path=a:0,b:_0,track:future;path=a:4,b:_0,track:future;label=Y;upgrade=cost:20,terrain:water;border=edge:2,type:province;border=edge:3,type:province"}
		E20: {name: "Cádiz", track: "city=revenue:0;path=a:3,b:_0,track:future;upgrade=cost:20,terrain:water"}
		F1: {name: "Gijón", color: "gray", track: "city=revenue:40,slots:2;path=a:5,b:_0,track:dual;path=a:0,b:_0,track:dual;path=a:1,b:_0,track:dual"}
		F3: {track: "path=a:0,b:3,track:future;upgrade=cost:80,terrain:mountain;border=edge:0,type:province;border=edge:1,type:province;border=edge:5,type:province"}
		F5: {name: "León", track: "town=revenue:0,style:dot;path=a:3,b:_0,track:future;border=edge:3,type:province;border=edge:4,type:province;border=edge:5,type:province"}
		F7: {track: "upgrade=cost:20,terrain:water;border=edge:1,type:province;border=edge:4,type:province;border=edge:5,type:province"}
		F9: {name: "Salamanca", track: "town=revenue:0;border=edge:2,type:province;border=edge:4,type:province;border=edge:5,type:province"}
		F11: {track: "upgrade=cost:80,terrain:mountain;border=edge:0,type:province;border=edge:1,type:province;border=edge:4,type:province;border=edge:5,type:province"}
		F13: {track: "path=a:2,b:4,track:future;upgrade=cost:20,terrain:water;border=edge:3,type:province;border=edge:4,type:province;border=edge:5,type:province"}
		F15: {track: "junction;path=a:2,b:_0,track:future;upgrade=cost:20,terrain:water;border=edge:0,type:province;border=edge:4,type:province;border=edge:5,type:province"}
		F17: {track: "path=a:1,b:5,track:future;border=edge:2,type:province;border=edge:3,type:province"}
		F19: {name: "Marchena", track: "town=revenue:0;upgrade=cost:20,terrain:water"}
		F21: {color: "gray", track: "path=a:2,b:3;path=a:3,b:4"}
		G4: {track: "junction;path=a:4,b:_0,track:future;border=edge:1,type:province;border=edge:2,type:province;border=edge:3,type:province;border=edge:4,type:province"}
		G6: {name: "Palencia", track: "town=revenue:0;border=edge:1,type:province;border=edge:2,type:province"}
		G8: {name: "Valladolid", track: "city=revenue:0;path=a:0,b:_0,track:future;border=edge:1,type:province;border=edge:2,type:province"}
		G10: {name: "Ávila", track: "town=revenue:0,style:dot;path=a:3,b:_0,track:future;path=a:5,b:_0,track:future;border=edge:0,type:province;border=edge:1,type:province;border=edge:2,type:province;border=edge:5,type:province"}
		G12: {name: "Talavera", track: "town=revenue:0,style:dot;path=a:1,b:_0,track:future;path=a:_0,b:4,track:future;upgrade=cost:20,terrain:water;border=edge:1,type:province;border=edge:2,type:province;border=edge:3,type:province"}
		G14: {track: "upgrade=cost:20,terrain:water;border=edge:0,type:province;border=edge:1,type:province;border=edge:2,type:province"}
		G18: {name: "Córdoba", track: "city=revenue:0;path=a:0,b:_0,track:future;path=a:2,b:_0,track:future;upgrade=cost:20,terrain:water"}
		G20: {name: "Málaga", track: "city=revenue:0;path=a:3,b:_0,track:future;label=Y;upgrade=cost:20,terrain:water"}
		H3: {name: "Santander", track: "city=revenue:0;path=a:1,b:_0,track:future;upgrade=cost:40,terrain:mountain;border=edge:0,type:province;border=edge:1,type:province;border=edge:2,type:province;border=edge:4,type:province;border=edge:5,type:province"}
		H5: {name: "Burgos", track: "town=revenue:0;border=edge:3,type:province;border=edge:4,type:province"}
		H11: {name: "Madrid", color: "yellow", track: "city=revenue:40,groups:Madrid,loc:1;path=a:1,b:_0;city=revenue:40,groups:Madrid,loc:2.5;path=a:2,b:_1;city=revenue:40,groups:Madrid,loc:4;path=a:0,b:_2;path=a:4,b:_2;label=M;border=edge:2,type:province;border=edge:3,type:province"}
		H13: {name: "Aranjuez", color: "yellow", track: "town=revenue:10;path=a:3,b:_0;path=a:_0,b:5"}
		H15: {name: "Ciudad Real", track: "town=revenue:0;border=edge:0,type:province;border=edge:1,type:province"}
		H17: {name: "Jaén & Linares", track: "town=revenue:0;town=revenue:0;border=edge:3,type:province;border=edge:4,type:province"}
		H19: {name: "Granada", track: "city=revenue:0"}
		H21: {color: "gray", track: "path=a:2,b:3"}
		I2: {name: "Bilbao", track: "city=revenue:0;border=edge:1,type:province"}
		I4: {name: "Vitoria", track: "town=revenue:0;border=edge:0,type:province;border=edge:1,type:province;border=edge:2,type:province"}
		I6: {track: "upgrade=cost:80,terrain:mountain;border=edge:3,type:province;border=edge:4,type:province"}
		I10: {name: "Guadalajara", track: "town=revenue:0,style:dot;path=a:_0,b:4,track:future;border=edge:2,type:province;border=edge:3,type:province"}
		I14: {color: "yellow", track: "path=a:2,b:5"}
		I16: {track: "upgrade=cost:80,terrain:mountain;border=edge:0,type:province;border=edge:1,type:province;border=edge:5,type:province"}
		I18: {track: "upgrade=cost:40,terrain:mountain;border=edge:3,type:province;border=edge:4,type:province;border=edge:5,type:province"}
		I20: {track: "upgrade=cost:120,terrain:mountain;border=edge:4,type:province"}
		J1: {color: "blue", track: "offboard=revenue:20;path=a:1,b:_0,track:dual;icon=name:port"}
		J3: {name: "San Sebastián", track: "town=revenue:0"}
		J5: {name: "Logroño", track: "town=revenue:0;border=edge:0,type:province;border=edge:1,type:province;border=edge:5,type:province"}
		J7: {track: "border=edge:0,type:province;border=edge:3,type:province;border=edge:4,type:province;border=edge:5,type:province"}
		J9: {track: "path=a:1,b:4,track:future;border=edge:2,type:province;border=edge:3,type:province;border=edge:4,type:province;border=edge:5,type:province"}
		J15: {name: "Albacete", track: "town=revenue:0;border=edge:0,type:province;border=edge:4,type:province;border=edge:5,type:province"}
		J19: {track: "border=edge:1,type:province;border=edge:2,type:province"}
		K2: {color: "red", track: "offboard=revenue:yellow_30|green_40|brown_50|gray_70,groups:France,hide:1;path=a:0,b:_0,track:dual;path=a:1,b:_0,track:dual;border=edge:5"}
		K4: {name: "Pamplona", track: "town=revenue:0,style:dot;path=a:0,b:_0,track:future;border=edge:0,type:province;border=edge:5,type:province"}
		K6: {track: "path=a:3,b:5,track:future;upgrade=cost:20,terrain:water;border=edge:1,type:province;border=edge:2,type:province;border=edge:3,type:province"}
		K8: {track: "path=a:1,b:4,track:future;border=edge:1,type:province;border=edge:2,type:province"}
		K10: {track: "upgrade=cost:80,terrain:mountain;border=edge:0,type:province;border=edge:1,type:province;border=edge:2,type:province;border=edge:5,type:province"}
		K14: {track: "border=edge:0,type:province;border=edge:1,type:province;border=edge:2,type:province"}
		K18: {name: "Murcia", track: "city=revenue:0;path=a:_0,b:5,track:future;upgrade=cost:20,terrain:water"}
		K20: {color: "gray", track: "path=a:2,b:3;border=edge:4"}
		L3: {color: "red", track: "offboard=revenue:yellow_30|green_40|brown_50|gray_70,groups:France,hide:1;path=a:0,b:_0,track:dual;path=a:1,b:_0,track:dual;path=a:5,b:_0,track:dual;border=edge:2;border=edge:4"}
		L5: {track: "upgrade=cost:80,terrain:mountain;border=edge:2,type:province"}
		L7: {name: "Zaragoza", color: "yellow", track: "city=revenue:30;path=a:1,b:_0;path=a:2,b:_0;path=a:5,b:_0;label=Y"}
		L9: {track: "border=edge:0,type:province;border=edge:5,type:province"}
		L11: {track: "upgrade=cost:80,terrain:mountain;border=edge:2,type:province;border=edge:3,type:province;border=edge:4,type:province"}
		L13: {name: "Valencia", track: "city=revenue:0;label=Y;upgrade=cost:20,terrain:water"}
		L15: {track: "border=edge:1,type:province"}
		L17: {name: "Alicante", color: "gray", track: "town=revenue:10;path=a:1,b:_0;path=a:2,b:_0;path=a:3,b:_0;border=edge:0"}
		L19: {name: "Cartagena", color: "gray", track: "town=revenue:10;path=a:2,b:_0;border=edge:1"}
		M2: {name: "France", color: "red", track: "offboard=revenue:yellow_30|green_40|brown_50|gray_70,groups:France;path=a:0,b:_0,track:dual;border=edge:1;border=edge:5"}
		M4: {track: "upgrade=cost:120,terrain:mountain;border=edge:5,type:province"}
		M6: {track: "upgrade=cost:40,terrain:mountain;border=edge:4,type:province;border=edge:5,type:province"}
		M8: {track: "upgrade=cost:20,terrain:water;border=edge:0,type:province;border=edge:4,type:province;border=edge:5,type:province"}
		M10: {name: "Tortosa", track: "town=revenue:0;upgrade=cost:20,terrain:water;border=edge:0,type:province;border=edge:1,type:province;border=edge:2,type:province;border=edge:3,type:province"}
		M12: {name: "Castellón", track: "town=revenue:0;border=edge:3,type:province"}
		N5: {track: "upgrade=cost:120,terrain:mountain;border=edge:1,type:province;border=edge:2,type:province"}
		N7: {name: "Lérida", track: "town=revenue:0;border=edge:1,type:province;border=edge:2,type:province"}
		N9: {name: "Reus & Tarragona", track: "town=revenue:0;town=revenue:0;border=edge:2,type:province"}
		O6: {track: "upgrade=cost:80,terrain:mountain"}
		O8: {name: "Barcelona", track: "city=revenue:0;label=B"}
		P5: {color: "red", track: "offboard=revenue:yellow_30|green_40|brown_50|gray_70,groups:France,hide:1;path=a:0,b:_0,track:dual;path=a:1,b:_0,track:dual;border=edge:2"}
		P7: {name: "Gerona", track: "town=revenue:0;upgrade=cost:40,terrain:mountain"}
	}

	tiles: {
		"X1": {color: "yellow", track: "city=revenue:40;path=a:1,b:_0;path=a:2,b:_0;label=B"}
		"X2": {color: "yellow", track: "city=revenue:40;path=a:1,b:_0;path=a:3,b:_0;label=B"}
		"X3": {color: "yellow", track: "city=revenue:40;path=a:1,b:_0;path=a:4,b:_0;label=B"}
		"X4": {color: "green", track: "junction;path=a:0,b:_0,track:narrow;path=a:2,b:_0,track:narrow;path=a:4,b:_0,track:narrow"}
		"X5": {color: "green", track: "town=revenue:10;path=a:0,b:_0,track:narrow;path=a:3,b:_0,track:narrow;path=a:4,b:_0,track:narrow;path=a:5,b:_0,track:narrow"}
		"X6": {color: "green", track: "town=revenue:10;path=a:0,b:_0,track:narrow;path=a:1,b:_0,track:narrow;path=a:3,b:_0,track:narrow;path=a:5,b:_0,track:narrow"}
		"X7": {color: "green", track: "city=revenue:50,loc:1;path=a:1,b:_0;city=revenue:50,loc:2.5;path=a:2,b:_1;city=revenue:50,loc:4;path=a:0,b:_2;path=a:4,b:_2;label=M"}
		"X8": {color: "green", track: "city=revenue:50,slots:2;path=a:1,b:_0;path=a:2,b:_0;path=a:3,b:_0;path=a:4,b:_0;label=B"}
		"X9": {color: "brown", track: "city=revenue:40,slots:2;path=a:0,b:_0,track:dual;path=a:1,b:_0,track:dual;path=a:2,b:_0,track:dual;path=a:3,b:_0,track:dual;path=a:4,b:_0,track:dual;path=a:5,b:_0,track:dual"}
		"X10": {color: "brown", track: "city=revenue:40,slots:2;path=a:0,b:_0,track:dual;path=a:1,b:_0,track:dual;path=a:3,b:_0,track:dual;path=a:4,b:_0,track:dual;path=a:5,b:_0,track:dual"}
		"X11": {color: "brown", track: "city=revenue:50,slots:2;path=a:0,b:_0,track:dual;path=a:1,b:_0,track:dual;path=a:3,b:_0,track:dual;path=a:4,b:_0,track:dual;path=a:5,b:_0,track:dual;label=Y"}
		"X12": {color: "brown", track: "city=revenue:50,slots:2;path=a:0,b:_0,track:dual;path=a:1,b:_0,track:dual;path=a:2,b:_0,track:dual;path=a:3,b:_0,track:dual;path=a:4,b:_0,track:dual;path=a:5,b:_0,track:dual;label=Y"}
		"X13": {color: "brown", track: "town=revenue:10;path=a:0,b:_0,track:dual;path=a:1,b:_0,track:dual;path=a:3,b:_0,track:dual;path=a:4,b:_0,track:dual;path=a:5,b:_0,track:dual"}
		"X14": {color: "brown", track: "city=revenue:50,slots:2;path=a:0,b:_0,track:dual;path=a:3,b:_0,track:dual;path=a:4,b:_0,track:dual;label=L"}
		"X15": {color: "brown", track: "city=revenue:70,slots:3;path=a:0,b:_0,track:dual;path=a:1,b:_0,track:dual;path=a:3,b:_0,track:dual;path=a:4,b:_0,track:dual;path=a:5,b:_0,track:dual;label=M"}
		"X16": {color: "brown", track: "city=revenue:50,slots:2;path=a:0,b:_0,track:dual;path=a:3,b:_0,track:dual;path=a:4,b:_0,track:dual;path=a:5,b:_0,track:dual;label=P"}
		"X17": {color: "brown", track: "city=revenue:60,slots:2;path=a:1,b:_0,track:dual;path=a:2,b:_0,track:dual;path=a:3,b:_0,track:dual;path=a:4,b:_0,track:dual;label=B"}
		"X18": {color: "gray", track: "city=revenue:70,slots:2;path=a:0,b:_0,track:dual;path=a:3,b:_0,track:dual;path=a:4,b:_0,track:dual;label=L"}
		"X19": {color: "gray", track: "city=revenue:100,slots:3;path=a:0,b:_0,track:dual;path=a:1,b:_0,track:dual;path=a:2,b:_0,track:dual;path=a:3,b:_0,track:dual;path=a:4,b:_0,track:dual;path=a:5,b:_0,track:dual;label=M"}
		"X20": {color: "gray", track: "city=revenue:80,slots:2;path=a:1,b:_0,track:dual;path=a:2,b:_0,track:dual;path=a:3,b:_0,track:dual;path=a:4,b:_0,track:dual;label=B"}
		"84": {color: "green", track: "junction;path=a:0,b:_0,track:narrow;path=a:1,b:_0,track:narrow;path=a:5,b:_0,track:narrow"}
		"85": {color: "green", track: "junction;path=a:0,b:_0,track:narrow;path=a:3,b:_0,track:narrow;path=a:5,b:_0,track:narrow"}
		"86": {color: "green", track: "junction;path=a:0,b:_0,track:narrow;path=a:3,b:_0,track:narrow;path=a:4,b:_0,track:narrow"}
	}

	supply: {
		"1":  "unlimited", "2":  "unlimited", "3":   "unlimited", "4":   "unlimited", "5":   "unlimited", "6":   "unlimited", "7":   "unlimited"
		"8":  "unlimited", "9":  "unlimited", "55":  "unlimited", "56":  "unlimited", "57":  "unlimited", "58":  "unlimited", "69":  "unlimited"
		"71": "unlimited", "72": "unlimited", "73":  "unlimited", "74":  "unlimited", "75":  "unlimited", "76":  "unlimited", "77":  "unlimited"
		"78": "unlimited", "79": "unlimited", "201": "unlimited", "202": "unlimited", "621": "unlimited", "630": "unlimited", "631": "unlimited"

		X1:    1, X2:    1, X3:    1, "14":  2, "15":  4, "80":  2, "81":  2, "82":  4, "83":  4, "84":  2, "85":  2, "86":  2, "87":  4
		"88":  4, "89":  1, "204": 4, "207": 4, "208": 2, "619": 2, "622": 2, "660": 1, "661": 1, "662": 1, "663": 1, "664": 1, "665": 1
		"666": 1, "667": 1, "668": 1, "669": 1, "670": 1, "671": 1, "680": 1, "681": 1, "682": 1, "683": 1, "684": 1, "685": 1, "686": 1
		"687": 1, "688": 1, "689": 1, "690": 1, "691": 1, "700": 1, "701": 1, "702": 1, "703": 1, "704": 1, "705": 1, "706": 1, "707": 1
		"710": 1, "711": 1, "712": 1, "713": 1, "714": 1, "715": 1, X4:    2, X5:    1, X6:    1, X7:    1, X8:    1
		"106": 2, "107": 2, "108": 2, "673": 4, X9:    4, X10:   2, X11:   2, X12:   2, X13:   8
		X14:   1, X15:   1, X16:   1, X17:   1, "112": 2, X18:   1, X19:   1, X20:   1
	}

	constants: borders_between: {
		says: "How many province borders lie between two city hexes."
		type: "map(Hex, map(Hex, int))"
		value: {
			B5: {B5: 0, C2: 0, B9: 1, A14: 2, F1: 1, E18: 3, E20: 3, G18: 3, G20: 3, H19: 3, H3: 2, G8: 2, H11: 2, I2: 3, L7: 3, L13: 3, K18: 3, O8: 4}
			C2: {B5: 0, C2: 0, B9: 1, A14: 2, F1: 1, E18: 3, E20: 3, G18: 3, G20: 3, H19: 3, H3: 2, G8: 2, H11: 2, I2: 3, L7: 3, L13: 3, K18: 3, O8: 4}
			B9: {B5: 1, C2: 1, B9: 0, A14: 1, F1: 2, E18: 2, E20: 2, G18: 2, G20: 2, H19: 2, H3: 3, G8: 2, H11: 2, I2: 3, L7: 3, L13: 3, K18: 3, O8: 4}
			A14: {B5: 2, C2: 2, B9: 1, A14: 0, F1: 3, E18: 1, E20: 1, G18: 1, G20: 1, H19: 1, H3: 4, G8: 3, H11: 2, I2: 4, L7: 3, L13: 3, K18: 2, O8: 4}
			F1: {B5: 1, C2: 1, B9: 2, A14: 3, F1: 0, E18: 3, E20: 3, G18: 3, G20: 3, H19: 3, H3: 1, G8: 1, H11: 2, I2: 2, L7: 2, L13: 3, K18: 3, O8: 3}
			E18: {B5: 3, C2: 3, B9: 2, A14: 1, F1: 3, E18: 0, E20: 0, G18: 0, G20: 0, H19: 0, H3: 3, G8: 2, H11: 1, I2: 3, L7: 2, L13: 2, K18: 1, O8: 3}
			E20: {B5: 3, C2: 3, B9: 2, A14: 1, F1: 3, E18: 0, E20: 0, G18: 0, G20: 0, H19: 0, H3: 3, G8: 2, H11: 1, I2: 3, L7: 2, L13: 2, K18: 1, O8: 3}
			G18: {B5: 3, C2: 3, B9: 2, A14: 1, F1: 3, E18: 0, E20: 0, G18: 0, G20: 0, H19: 0, H3: 3, G8: 2, H11: 1, I2: 3, L7: 2, L13: 2, K18: 1, O8: 3}
			G20: {B5: 3, C2: 3, B9: 2, A14: 1, F1: 3, E18: 0, E20: 0, G18: 0, G20: 0, H19: 0, H3: 3, G8: 2, H11: 1, I2: 3, L7: 2, L13: 2, K18: 1, O8: 3}
			H19: {B5: 3, C2: 3, B9: 2, A14: 1, F1: 3, E18: 0, E20: 0, G18: 0, G20: 0, H19: 0, H3: 3, G8: 2, H11: 1, I2: 3, L7: 2, L13: 2, K18: 1, O8: 3}
			H3: {B5: 2, C2: 2, B9: 3, A14: 4, F1: 1, E18: 3, E20: 3, G18: 3, G20: 3, H19: 3, H3: 0, G8: 1, H11: 2, I2: 1, L7: 2, L13: 3, K18: 3, O8: 3}
			G8: {B5: 2, C2: 2, B9: 2, A14: 3, F1: 1, E18: 2, E20: 2, G18: 2, G20: 2, H19: 2, H3: 1, G8: 0, H11: 1, I2: 1, L7: 1, L13: 2, K18: 2, O8: 2}
			H11: {B5: 2, C2: 2, B9: 2, A14: 2, F1: 2, E18: 1, E20: 1, G18: 1, G20: 1, H19: 1, H3: 2, G8: 1, H11: 0, I2: 2, L7: 1, L13: 1, K18: 1, O8: 2}
			I2: {B5: 3, C2: 3, B9: 3, A14: 4, F1: 2, E18: 3, E20: 3, G18: 3, G20: 3, H19: 3, H3: 1, G8: 1, H11: 2, I2: 0, L7: 1, L13: 2, K18: 3, O8: 2}
			L7: {B5: 3, C2: 3, B9: 3, A14: 3, F1: 2, E18: 2, E20: 2, G18: 2, G20: 2, H19: 2, H3: 2, G8: 1, H11: 1, I2: 1, L7: 0, L13: 1, K18: 2, O8: 1}
			L13: {B5: 3, C2: 3, B9: 3, A14: 3, F1: 3, E18: 2, E20: 2, G18: 2, G20: 2, H19: 2, H3: 3, G8: 2, H11: 1, I2: 2, L7: 1, L13: 0, K18: 1, O8: 1}
			K18: {B5: 3, C2: 3, B9: 3, A14: 2, F1: 3, E18: 1, E20: 1, G18: 1, G20: 1, H19: 1, H3: 3, G8: 2, H11: 1, I2: 3, L7: 2, L13: 1, K18: 0, O8: 2}
			O8: {B5: 4, C2: 4, B9: 4, A14: 4, F1: 3, E18: 3, E20: 3, G18: 3, G20: 3, H19: 3, H3: 3, G8: 2, H11: 2, I2: 2, L7: 1, L13: 1, K18: 2, O8: 0}
		}
	}

	waivers: {
		coast: {code: "loose-border", about: ["L17-L19"], reason: "Both hexes are gray, and this seam is only drawn."}
		junctions: {code: "not-standard", about: ["84 track", "85 track", "86 track"], reason: "The metre tracks meet at a junction."}
	}
}
