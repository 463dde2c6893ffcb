package boards

north_america: {
	pack: "north_america"
	says: "The map of 1817NA."

	hexes: {
		"A3 B4 B8 B10 D10 E11 E13 F12 G13 G19 H12 J14": {track: "upgrade=cost:15,terrain:mountain"}
		"A5 A9 B12 C7 C11 C13 C15 C17 C23 D18 D20 D24 E21 E23 F10 G9 G11 G15 G21 H14 H16 H20 J16 K17 K19": {}
		"B14 C19": {color: "gray", track: "path=a:1,b:4"}
		"B16 C21": {color: "gray", track: "path=a:1,b:5"}
		"C1 F8 I17": {color: "blue", track: "offboard=revenue:0,visit_cost:99,hide:1;path=a:3,b:_0"}
		"D8 E25 J20": {track: "upgrade=cost:20,terrain:lake"}
		"D14 E15 F16 G17": {track: "upgrade=cost:10,terrain:water"}

		A1: {color: "blue", track: "offboard=revenue:0,visit_cost:99,hide:1;path=a:5,b:_0"}
		A7: {name: "Dawson City", track: "city=revenue:0;upgrade=cost:15,terrain:mountain"}
		B2: {name: "Anchorage", track: "city=revenue:0"}
		B6: {name: "The Klondike", color: "gray", track: "town=revenue:yellow_50|green_20|brown_40;path=a:1,b:_0;path=a:2,b:_0;path=a:3,b:_0"}
		B18: {name: "Arctic", color: "red", track: "offboard=revenue:yellow_20|green_30|brown_50|gray_60;path=a:0,b:_0"}
		C3: {name: "Asia", color: "red", track: "offboard=revenue:yellow_30|green_50|brown_60|gray_80;path=a:2,b:_0;path=a:3,b:_0"}
		C9: {name: "Hazelton", track: "city=revenue:0", printed: "C9-1"}
		D12: {name: "Edmonton", color: "yellow", track: "city=revenue:30;path=a:2,b:_0;path=a:_0,b:4;label=B"}
		D16: {name: "Winnipeg", track: "city=revenue:0;upgrade=cost:10,terrain:water", printed: "D16-1"}
		D22: {name: "Quebec", track: "city=revenue:0", printed: "D22-2"}
		D26: {name: "Europe", color: "red", track: "offboard=revenue:yellow_30|green_50|brown_60|gray_80;path=a:1,b:_0;path=a:0,b:_0"}
		E9: {name: "Seattle", track: "city=revenue:0", printed: "E9-3"}
		E17: {track: "border=edge:4,type:impassable"}
		E19: {track: "border=edge:0,type:impassable;border=edge:1,type:impassable"}
		F14: {name: "Denver", track: "city=revenue:0", printed: "F14-4"}
		F18: {track: "border=edge:3,type:impassable"}
		F20: {name: "Toronto", track: "city=revenue:0", printed: "F20-5"}
		F22: {name: "New York", color: "yellow", track: "city=revenue:40;city=revenue:40;path=a:3,b:_1;path=a:0,b:_0;label=NY;upgrade=cost:20,terrain:lake"}
		H8: {name: "Hawaii", color: "red", track: "offboard=revenue:yellow_20|green_30|brown_50|gray_60;path=a:3,b:_0;path=a:4,b:_0"}
		H10: {name: "Los Angeles", track: "city=revenue:0", printed: "H10-6"}
		H18: {name: "New Orleans", track: "city=revenue:0;upgrade=cost:10,terrain:water"}
		I9: {color: "blue", track: "offboard=revenue:0,visit_cost:99,hide:1;path=a:3,b:_0;border=edge:4"}
		I11: {color: "blue", track: "offboard=revenue:0,visit_cost:99,hide:1;path=a:2,b:_0;path=a:4,b:_0;border=edge:1;border=edge:5"}
		I13: {name: "Guadalajara", track: "city=revenue:0", printed: "I13-7"}
		I15: {name: "Mexico City", color: "yellow", track: "city=revenue:30;path=a:1,b:_0;path=a:_0,b:5;label=B;upgrade=cost:20,terrain:lake"}
		I19: {track: "upgrade=cost:20,terrain:lake;border=edge:0,type:impassable"}
		I21: {name: "Miami", color: "gray", track: "city=revenue:yellow_20|green_30|brown_50|gray_60;path=a:1,b:_0;path=a:_0,b:2;path=a:0,b:_0"}
		J12: {color: "blue", track: "offboard=revenue:0,visit_cost:99,hide:1;path=a:3,b:_0;border=edge:2"}
		J18: {name: "Belize", track: "city=revenue:0;border=edge:3,type:impassable"}
		K21: {name: "South America", color: "red", track: "offboard=revenue:yellow_20|green_30|brown_50|gray_60;path=a:1,b:_0;path=a:2,b:_0"}
	}
}
