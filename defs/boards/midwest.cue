package boards

midwest: {
	pack: "midwest"
	says: "The map and tiles of 1846."

	setup: layout: "pointy"

	constants: {
		east_bonus: {says: "What an eastern off-board adds to a route from east to west.", per: "hex", type: "int"}
		west_bonus: {says: "What a western off-board adds to it.", per: "hex", type: "int"}
	}

	hexes: {
		"A15 C7": {color: "gray", track: "path=a:0,b:5"}
		"B10 B12 B14 C11 C13 D8 D10 D12 D18 E7 E9 E13 E15 F4 F8 F10 F12 F14 F16 G11 H2 H4 H8 H10 I3 I7 I9 J8 E5 F6 G5 H6": {}

		B8: {name: "Holland", color: "red", track: "offboard=revenue:yellow_40|brown_10;path=a:4,b:_0;icon=name:port;icon=name:port"}
		B16: {name: "Port Huron", track: "city=revenue:0;border=edge:4,type:mountain,cost:40"}
		B18: {name: "Sarnia", color: "red", track: "offboard=revenue:yellow_30|brown_50,groups:East;path=a:1,b:_0;border=edge:1,type:mountain,cost:40;icon=name:East +20", data: east_bonus: 20}
		C5: {name: "Chicago Connections", color: "red", track: "offboard=revenue:yellow_20|brown_40;path=a:5,b:_0;icon=name:port;icon=name:West +50", data: west_bonus: 50}
		C9: {name: "South Bend", track: "city=revenue:0"}
		C15: {name: "Detroit", color: "yellow", track: "city=revenue:40,slots:2;path=a:1,b:_0;path=a:3,b:_0;label=Z;upgrade=cost:40,terrain:water;border=edge:4,type:mountain,cost:60"}
		C17: {name: "Windsor", color: "red", track: "offboard=revenue:yellow_40|brown_60,groups:East;path=a:1,b:_0;border=edge:1,type:mountain,cost:60;icon=name:East +30", data: east_bonus: 30}
		C21: {name: "Buffalo", color: "red", track: "offboard=revenue:yellow_30|brown_60,groups:East,hide:1;path=a:0,b:_0;border=edge:5;icon=name:East +30", data: east_bonus: 30}
		D6: {name: "Chicago", color: "yellow", track: "city=revenue:10,groups:Chicago;city=revenue:10,groups:Chicago;city=revenue:10,groups:Chicago;city=revenue:10,groups:Chicago;path=a:0,b:_0;path=a:3,b:_1;path=a:4,b:_2;path=a:5,b:_3;label=Chi;icon=name:meat,sticky:1"}
		D14: {name: "Toledo", track: "city=revenue:0;icon=name:port,sticky:1"}
		D16: {color: "blue"}
		D20: {name: "Erie", color: "yellow", track: "city=revenue:10,slots:2;path=a:1,b:_0;path=a:3,b:_0;path=a:0,b:_0"}
		D22: {name: "Buffalo", color: "red", track: "offboard=revenue:yellow_30|brown_60,groups:East;path=a:1,b:_0;border=edge:2;icon=name:East +30", data: east_bonus: 30}
		E11: {name: "Fort Wayne", track: "city=revenue:0", printed: "E11-1"}
		E17: {name: "Cleveland", track: "city=revenue:0;label=Z"}
		E19: {track: "border=edge:5,type:mountain,cost:40"}
		E21: {name: "Salamanca", color: "gray", track: "city=revenue:10;path=a:1,b:_0;path=a:2,b:_0;path=a:4,b:_0"}
		E23: {name: "Binghamton", color: "red", track: "offboard=revenue:yellow_20|brown_50,groups:East;path=a:1,b:_0;icon=name:East +30", data: east_bonus: 30}
		F18: {track: "upgrade=cost:40,terrain:mountain;border=edge:5,type:water,cost:40"}
		F20: {name: "Homewood", color: "gray", track: "city=revenue:10;path=a:1,b:_0;path=a:2,b:_0;path=a:4,b:_0;path=a:5,b:_0;border=edge:2,type:mountain,cost:40"}
		F22: {name: "Pittsburgh", color: "red", track: "offboard=revenue:yellow_30|brown_70,groups:East,hide:1;path=a:1,b:_0;border=edge:0;icon=name:East +20", data: east_bonus: 20}
		G3: {name: "Springfield", track: "city=revenue:0", printed: "G3-2"}
		G7: {name: "Terre Haute", track: "city=revenue:0", printed: "G7-3"}
		G9: {name: "Indianapolis", track: "city=revenue:0", printed: "G9-4"}
		G13: {name: "Dayton", track: "city=revenue:0"}
		G15: {name: "Columbus", track: "city=revenue:0", printed: "G15-5"}
		G17: {track: "upgrade=cost:40,terrain:mountain;border=edge:4,type:water,cost:20"}
		G19: {name: "Wheeling", color: "yellow", track: "city=revenue:10;path=a:5,b:_0;border=edge:1,type:water,cost:20;border=edge:2,type:water,cost:40;border=edge:4,type:mountain,cost:20;icon=name:port,sticky:1;icon=name:port,sticky:1"}
		G21: {name: "Pittsburgh", color: "red", track: "offboard=revenue:yellow_30|brown_70,groups:East;path=a:1,b:_0;path=a:2,b:_0;border=edge:1,type:mountain,cost:20;border=edge:3;icon=name:East +20", data: east_bonus: 20}
		H12: {name: "Cincinnati", track: "city=revenue:0;label=Z;border=edge:0,type:water,cost:40;icon=name:boom,sticky:1"}
		H14: {track: "upgrade=cost:60,terrain:mountain"}
		H16: {track: "upgrade=cost:40,terrain:mountain"}
		H20: {name: "Cumberland", color: "red", track: "offboard=revenue:yellow_20|brown_40,groups:East;path=a:2,b:_0;icon=name:East +30", data: east_bonus: 30}
		I1: {name: "St. Louis", color: "red", track: "offboard=revenue:yellow_50|brown_70;path=a:3,b:_0;path=a:4,b:_0;icon=name:port;icon=name:meat;icon=name:West +20", data: west_bonus: 20}
		I5: {name: "Centralia", color: "gray", track: "city=revenue:10,slots:2;path=a:1,b:_0;path=a:3,b:_0;path=a:4,b:_0;path=a:0,b:_0"}
		I11: {track: "border=edge:3,type:water,cost:40"}
		I15: {name: "Huntington", color: "gray", track: "city=revenue:20;path=a:2,b:_0;path=a:3,b:_0;path=a:4,b:_0"}
		I17: {name: "Charleston", color: "red", track: "offboard=revenue:yellow_20|brown_50,groups:East;path=a:1,b:_0;icon=name:East +20", data: east_bonus: 20}
		J4: {track: "border=edge:4,type:water,cost:40"}
		J6: {track: "border=edge:1,type:water,cost:40"}
		J10: {name: "Louisville", color: "red", track: "offboard=revenue:yellow_50|brown_70;path=a:2,b:_0;path=a:3,b:_0"}
		K3: {name: "Cairo", color: "gray", track: "city=revenue:20;path=a:3,b:_0"}
	}

	supply: {"5": 3, "6": 4, "7": "unlimited", "8": "unlimited", "9": "unlimited", "57": 4, "291": 1, "292": 1, "293": 1}
	supply: {"14": 4, "15": 5, "16": 2, "17": 1, "18": 1, "19": 2, "20": 2, "21": 1, "22": 1, "23": 4, "24": 4, "25": 2}
	supply: {"26": 1, "27": 1, "28": 1, "29": 1, "30": 1, "31": 1, "294": 2, "295": 2, "296": 1, "298": 1, "619": 3}
	supply: {"39": 1, "40": 1, "41": 2, "42": 2, "43": 2, "44": 1, "45": 2, "46": 2, "47": 2, "70": 1, "297": 2, "299": 1, "611": 4}
	supply: {"51": 2, "290": 1, "300": 1}

	waivers: {
		midwest_gaps: {code: "hole", about: ["C19", "H18"], reason: "The printed map has no hex there."}
		chicago: {code: "loose-stop", about: ["298", "299", "300"], reason: "All four of Chicago's cities lead to Chicago Connections."}
	}
}
