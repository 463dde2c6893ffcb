package boards

russia: {
	pack: "russia"
	says: "The map and tiles of 1861."

	setup: layout: "flat"

	hexes: {
		"B6 B10 B12 B14 B16 C3 C13 C15 D6 D8 D16 D18 E3 E5 E7 E17 F6 F8 F10 F12 F14 F20 G3 G9 G11 G17 H2 H4": {}
		"H6 H12 H14 H16 H20 I3 I7 I9 I11 J2 J4 J8 J10 J12 J14 K3 K5 K9 K13 K15 K19 L2 L4 L8 L10 L14 L18 L20": {}
		"M3 M5 N2 N4 N8 N12 N20 O1 O3 O7 O9 O11 P6 P10 P12": {}
		"C11 D12 M11": {track: "upgrade=cost:80,terrain:water"}
		"C17 C19 D10 J6 L6 N6 O5 P4": {track: "upgrade=cost:20,terrain:water"}
		"E15 E19 F16 I15 J16 J18": {track: "upgrade=cost:40,terrain:water"}
		A5: {color: "gray", track: "path=a:4,b:5"}
		"C7 D4": {color: "yellow", track: "path=a:3,b:1"}
		C21: {color: "gray", track: "path=a:4,b:3"}
		D2: {color: "yellow", track: "path=a:0,b:4"}
		F2: {color: "yellow", track: "path=a:0,b:2"}
		"F4 G7": {color: "yellow", track: "path=a:3,b:5"}
		M21: {color: "gray", track: "path=a:3,b:2"}
		P0: {color: "gray", track: "path=a:0,b:1"}
		Q5: {color: "gray", track: "path=a:3,b:2;path=a:3,b:1"}
		Q7: {color: "gray", track: "path=a:1,b:2"}

		A9: {name: "Poland", color: "red", track: "offboard=revenue:yellow_30|green_40|brown_50|gray_70,groups:Poland;path=a:5,b:_0;path=a:4,b:_0;border=edge:0"}
		A11: {color: "red", track: "offboard=revenue:yellow_30|green_40|brown_50|gray_70,groups:Poland,hide:1;path=a:5,b:_0;path=a:4,b:_0;border=edge:3;border=edge:0"}
		A13: {color: "red", track: "offboard=revenue:yellow_30|green_40|brown_50|gray_70,groups:Poland,hide:1;path=a:5,b:_0;path=a:4,b:_0;border=edge:3;border=edge:0"}
		A15: {color: "red", track: "offboard=revenue:yellow_30|green_40|brown_50|gray_70,groups:Poland,hide:1;path=a:5,b:_0;path=a:4,b:_0;border=edge:3"}
		B4: {name: "Riga", track: "city=revenue:0;label=Y"}
		B8: {name: "Vilna", track: "town=revenue:0"}
		B18: {name: "Romania", color: "red", track: "offboard=revenue:yellow_10|green_20|brown_30|gray_30,groups:Romania;path=a:3,b:_0;path=a:4,b:_0;path=a:5,b:_0;border=edge:0"}
		B20: {color: "red", track: "offboard=revenue:yellow_10|green_20|brown_30|gray_30,groups:Romania,hide:1;path=a:4,b:_0;border=edge:3"}
		C5: {name: "Dünaberg", color: "gray", track: "town=revenue:10;path=a:2,b:_0;path=a:5,b:_0;path=a:0,b:4"}
		C9: {name: "Minsk", track: "town=revenue:0"}
		D14: {name: "Kiev", color: "yellow", track: "city=revenue:30;city=revenue:30;city=revenue:30;path=a:0,b:_0;path=a:2,b:_1;path=a:4,b:_2;label=K"}
		D20: {name: "Odessa", track: "city=revenue:0;label=Y", printed: "D20-1"}
		E1: {name: "St. Petersburg", color: "green", track: "city=revenue:40;city=revenue:40;path=a:1,b:_0;path=a:_1,b:5;label=S"}
		E9: {name: "Smolensk", track: "city=revenue:0"}
		E11: {name: "Gomel", track: "town=revenue:0"}
		E13: {name: "Chernigov", track: "town=revenue:0"}
		F18: {name: "Ekaterinoslav", track: "city=revenue:0;upgrade=cost:40,terrain:water"}
		G5: {name: "Tver", color: "yellow", track: "town=revenue:10;path=a:2,b:_0;path=a:0,b:_0"}
		G13: {name: "Kursk", track: "town=revenue:0"}
		G15: {name: "Kharkov", track: "city=revenue:0;label=Y;future_label=label:Kh,color:gray"}
		G19: {name: "Alexandrovsk", track: "town=revenue:0"}
		H8: {name: "Moscow", color: "yellow", track: "city=revenue:40;city=revenue:40;city=revenue:40;path=a:0,b:_0;path=a:2,b:_1;path=a:4,b:_2;label=M"}
		H10: {name: "Tula", track: "town=revenue:0"}
		H18: {name: "Yuzovka", track: "city=revenue:0", printed: "H18-1"}
		I5: {name: "Yaroslavl", track: "town=revenue:0;upgrade=cost:20,terrain:water"}
		I13: {name: "Voronezh", track: "city=revenue:0", printed: "I13-2"}
		I17: {name: "Lugansk", track: "town=revenue:0"}
		I19: {name: "Rostov", track: "city=revenue:0", printed: "I19-3"}
		I21: {color: "red", track: "offboard=revenue:yellow_10|green_20|brown_40|gray_60,groups:Caucasus,hide:1;path=a:3,b:_0;border=edge:4"}
		J20: {name: "Caucasus", color: "red", track: "offboard=revenue:yellow_10|green_20|brown_40|gray_60,groups:Caucasus;path=a:2,b:_0;path=a:3,b:_0;path=a:4,b:_0;border=edge:1;border=edge:5"}
		K7: {name: "Nizhnii Novgorod", color: "yellow", track: "city=revenue:30;path=a:1,b:_0;path=a:5,b:_0;label=Y;upgrade=cost:20,terrain:water"}
		K11: {name: "Penza", track: "town=revenue:0"}
		K17: {name: "Tsaritsyn", track: "city=revenue:0", printed: "K17-4"}
		K21: {color: "red", track: "offboard=revenue:yellow_10|green_20|brown_40|gray_60,groups:Caucasus,hide:1;path=a:3,b:_0;path=a:4,b:_0;border=edge:2"}
		L12: {name: "Saratov", track: "city=revenue:0", printed: "L12-5"}
		M7: {name: "Kazan", track: "city=revenue:0;upgrade=cost:40,terrain:water", printed: "M7-1"}
		M9: {name: "Simbirsk", track: "town=revenue:0;upgrade=cost:80,terrain:water"}
		M19: {name: "Astrakhan", track: "city=revenue:0;label=Y", printed: "M19-2"}
		N10: {name: "Samara", track: "city=revenue:0;label=Y", printed: "N10-3"}
		P2: {name: "Perm", track: "city=revenue:0;upgrade=cost:20,terrain:water"}
		P8: {name: "Ufa", track: "city=revenue:0", printed: "P8-6"}
		Q3: {name: "Ekaterinburg", color: "gray", track: "city=revenue:40;path=a:2,b:_0;path=a:1,b:_0;path=a:0,b:_0"}
		Q11: {name: "Central Asia", color: "red", track: "offboard=revenue:yellow_10|green_20|brown_30|gray_40,groups:CentralAsia;path=a:1,b:_0;path=a:2,b:_0;border=edge:0"}
		Q13: {color: "red", track: "offboard=revenue:yellow_10|green_20|brown_30|gray_40,groups:CentralAsia,hide:1;path=a:2,b:_0;border=edge:3"}
	}

	tiles: {
		"635": {color: "green", track: "city=revenue:40,loc:0.5;city=revenue:40,loc:2.5;city=revenue:40,loc:4.5;path=a:0,b:_0;path=a:_0,b:1;path=a:4,b:_2;path=a:_2,b:5;path=a:2,b:_1;path=a:_1,b:3;label=K;upgrade=cost:40,terrain:water"}
		"636": {color: "brown", track: "city=revenue:50,slots:3;path=a:0,b:_0;path=a:1,b:_0;path=a:2,b:_0;path=a:3,b:_0;path=a:4,b:_0;path=a:5,b:_0;label=K"}
		"638": {color: "brown", track: "city=revenue:70,slots:3;path=a:0,b:_0;path=a:1,b:_0;path=a:2,b:_0;path=a:3,b:_0;path=a:4,b:_0;path=a:5,b:_0;label=M"}
		"640": {color: "gray", track: "city=revenue:60,slots:3;path=a:0,b:_0;path=a:1,b:_0;path=a:2,b:_0;path=a:3,b:_0;path=a:4,b:_0;path=a:5,b:_0;label=Kh"}
		"641": {color: "brown", track: "city=revenue:50,slots:3;path=a:0,b:_0;path=a:1,b:_0;path=a:5,b:_0;label=S"}
		"642": {color: "gray", track: "city=revenue:70,slots:3;path=a:0,b:_0;path=a:1,b:_0;path=a:5,b:_0;label=S"}
	}

	supply: {
		"3":   2, "4":   4, "5":   2, "6":   2, "7":   "unlimited", "8": "unlimited", "9": "unlimited", "14": 2, "15":  2, "16":  2
		"17":  2, "18":  2, "19":  2, "20":  2, "21":  2, "22":          2, "23":          5, "24":           5, "25":  4, "26":  2
		"27":  2, "28":  2, "29":  2, "30":  2, "31":  2, "39":          2, "40":          2, "41":           2, "42":  2, "43":  2
		"44":  2, "45":  2, "46":  2, "47":  2, "57":  2, "58":          4, "63":          3, "87":           2, "88":  2, "201": 3
		"202": 3, "204": 2, "207": 5, "208": 2, "611": 3, "619":         2, "621":         2, "622":          2, "623": 3, "624": 1
		"625": 1, "626": 1, "635": 1, "636": 1, "637": 1, "638":         1, "639":         1, "640":          1, "641": 1, "642": 1
		"801": 2, "911": 3
	}

	waivers: {
		corner: {code: "stray-hex", about: ["N20"], reason: "The map has this hex, though no track fits on it."}
		sharp_curves: {code: "dead-end", about: ["625"], reason: "The game has no brown tile that follows it."}
	}
}

// The stock market of 1861.
russian_market: [
	".  .   .   .   135 150  165vx  180  200j 220 245 270 300 330 360 400 440 490 540",
	".  .   .   110 120 135  150vx  165j 180j 200 220 245 270 300 330 360 400 440 490",
	".  .   90  100 110 120  135pvx 150j 165  180 200 220 245 270 300 330 360 400 440",
	".  70  80  90  100 110p 120pvx 135  150  165 180 200",
	"60 65  70  80  90p 100p 110vx  120  135  150",
	"55 60  65  70p 80p 90   100vx  110",
	"50 55  60m 65m 70  80",
	"45 50m 55m 60  65",
	"40 45  50  55",
	"35 40  45",
]
