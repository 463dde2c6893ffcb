package boards

eastern_usa: {
	pack: "eastern_usa"
	says: "The map of 1817."

	hexes: {
		"B3 B7 B11 B15 B19 B21 B23 C4 C6 C16 C18 D3 D5 D15 D17 D21 D23 E2 E4 E6 E8 E10 E14 E20 F5 F7 F9 F17 F21 G2 G8 G16 H5 I2 I4 I6 I14": {}
		"B9 B27 D25 D27 G20 H17": {track: "upgrade=cost:20,terrain:lake"}
		"B25 C20 C24 E16 E18 F15 G12 G14 H11 H13 H15 I8 I10": {track: "upgrade=cost:15,terrain:mountain"}
		"D13 E12 F11 G4 G10 H7": {track: "upgrade=cost:10,terrain:water"}

		A20: {name: "Montréal", color: "red", track: "offboard=revenue:yellow_20|green_30|brown_50|gray_60;path=a:5,b:_0;path=a:0,b:_0"}
		A28: {name: "Maritime Prov.", color: "red", track: "offboard=revenue:yellow_20|green_30|brown_50|gray_60;path=a:0,b:_0"}
		B5: {name: "Lansing", track: "city=revenue:0"}
		B13: {name: "Toronto", color: "gray", track: "town=revenue:yellow_20|green_30|brown_40;path=a:1,b:_0;path=a:4,b:_0;path=a:5,b:_0"}
		B17: {name: "Rochester", track: "city=revenue:0", printed: "B17-1"}
		C8: {name: "Detroit", color: "yellow", track: "city=revenue:30;path=a:4,b:_0;path=a:0,b:_0;label=B;upgrade=cost:20,terrain:lake"}
		C10: {track: "border=edge:5,type:impassable"}
		C12: {color: "blue"}
		C14: {name: "Buffalo", track: "city=revenue:0", printed: "C14-2"}
		C22: {name: "Albany", track: "city=revenue:0", printed: "C22-3"}
		C26: {name: "Boston", color: "yellow", track: "city=revenue:30;path=a:3,b:_0;path=a:5,b:_0;label=B"}
		D1: {name: "Chicago", color: "red", track: "offboard=revenue:yellow_30|green_50|brown_60|gray_80;path=a:4,b:_0;path=a:5,b:_0"}
		D7: {name: "Toledo", track: "city=revenue:0;upgrade=cost:20,terrain:lake"}
		D9: {name: "Cleveland", color: "gray", track: "city=revenue:yellow_30|green_40|brown_50|gray_60,slots:2;path=a:5,b:_0;path=a:0,b:_0"}
		D11: {track: "border=edge:2,type:impassable"}
		D19: {name: "Scranton", track: "city=revenue:0;upgrade=cost:15,terrain:mountain"}
		E22: {name: "New York", color: "yellow", track: "city=revenue:40;city=revenue:40;path=a:0,b:_0;path=a:3,b:_1;label=NY;upgrade=cost:20,terrain:lake"}
		F1: {color: "gray", track: "junction;path=a:4,b:_0;path=a:3,b:_0;path=a:5,b:_0"}
		F3: {name: "Indianapolis", track: "city=revenue:0", printed: "F3-4"}
		F13: {name: "Pittsburgh", track: "city=revenue:0", printed: "F13-5"}
		F19: {name: "Philadelphia", track: "city=revenue:0", printed: "F19-6"}
		G6: {name: "Cincinnati", track: "city=revenue:0;upgrade=cost:10,terrain:water"}
		G18: {name: "Baltimore", color: "yellow", track: "city=revenue:30;path=a:4,b:_0;path=a:0,b:_0;label=B"}
		H1: {name: "St. Louis", color: "red", track: "offboard=revenue:yellow_20|green_30|brown_50|gray_60;path=a:3,b:_0;path=a:4,b:_0;path=a:5,b:_0"}
		H3: {name: "Louisville", track: "city=revenue:0;upgrade=cost:10,terrain:water", printed: "H3-1"}
		H9: {name: "Charleston", track: "city=revenue:0;upgrade=cost:10,terrain:water", printed: "H9-2"}
		I12: {name: "Blacksburg", track: "city=revenue:0;upgrade=cost:15,terrain:mountain", printed: "I12-1"}
		I16: {name: "Richmond", track: "city=revenue:0", printed: "I16-7"}
		J7: {name: "Atlanta", color: "red", track: "offboard=revenue:yellow_30|green_50|brown_60|gray_80;path=a:2,b:_0;path=a:3,b:_0"}
		J15: {name: "Raleigh-Durham", color: "red", track: "offboard=revenue:yellow_20|green_30|brown_50|gray_60;path=a:2,b:_0;path=a:3,b:_0"}
	}
}
