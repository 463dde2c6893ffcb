package boards

shikoku: {
	pack: "shikoku"
	says: "The map and tiles of 1889."

	setup: layout: "flat"

	hexes: {
		"B5 C8 D3 D9 E8 H3 I8 I10 J3": {}
		"A8 B9 C6 D5 D7 E4 E6 F5 F7 G6 G8 H9 H11 H13": {track: "upgrade=cost:80,terrain:mountain"}
		"H5 I6": {track: "upgrade=cost:80,terrain:water|mountain"}

		A10: {name: "Sukumo", track: "city=revenue:0", printed: "A10-3"}
		B3: {name: "Yawatahama", color: "gray", track: "town=revenue:20;path=a:0,b:_0;path=a:_0,b:5"}
		B7: {name: "Uwajima", color: "gray", track: "city=revenue:40,slots:2;path=a:1,b:_0;path=a:3,b:_0;path=a:5,b:_0"}
		B11: {name: "Nakamura", track: "town=revenue:0;icon=name:port"}
		C4: {name: "Ohzu", color: "yellow", track: "city=revenue:20;path=a:2,b:_0"}
		C10: {name: "Kubokawa", track: "city=revenue:0", printed: "C10-9"}
		E2: {name: "Matsuyama", track: "city=revenue:0", printed: "E2-6"}
		F1: {name: "Imabari", color: "red", track: "offboard=revenue:yellow_30|brown_60|diesel_100;path=a:0,b:_0;path=a:1,b:_0"}
		F3: {name: "Saijou", track: "city=revenue:0"}
		F9: {name: "Kouchi", color: "green", track: "city=revenue:30,slots:2;path=a:2,b:_0;path=a:3,b:_0;path=a:4,b:_0;path=a:5,b:_0;label=K;upgrade=cost:80"}
		G4: {name: "Niihama", track: "city=revenue:0", printed: "G4-1"}
		G10: {name: "Nangoku", track: "town=revenue:0;icon=name:port"}
		G12: {name: "Nahari", track: "city=revenue:0", printed: "G12-5"}
		G14: {name: "Muroto", color: "gray", track: "town=revenue:20;path=a:3,b:_0;path=a:_0,b:4"}
		H7: {name: "Ikeda", track: "city=revenue:0", printed: "H7-2"}
		I2: {name: "Marugame", track: "city=revenue:0", printed: "I2-7"}
		I4: {name: "Kotohira", track: "city=revenue:0;label=H;upgrade=cost:80"}
		I12: {name: "Muki", track: "town=revenue:0;icon=name:port"}
		J1: {name: "Sakaide & Okayama", color: "red", track: "offboard=revenue:yellow_20|brown_40|diesel_80;path=a:0,b:_0;path=a:1,b:_0"}
		J5: {name: "Ritsurin Kouen", track: "town=revenue:0"}
		J7: {color: "gray", track: "path=a:1,b:5"}
		J9: {name: "Komatsujima", track: "town=revenue:0;icon=name:port"}
		J11: {name: "Anan", track: "city=revenue:0", printed: "J11-4"}
		K4: {name: "Takamatsu", color: "yellow", track: "city=revenue:30;path=a:0,b:_0;path=a:1,b:_0;path=a:2,b:_0;label=T"}
		K6: {track: "upgrade=cost:80,terrain:water"}
		K8: {name: "Tokushima", track: "city=revenue:0", printed: "K8-8"}
		L7: {name: "Naruto & Awaji", color: "red", track: "offboard=revenue:yellow_20|brown_40|diesel_80;path=a:1,b:_0;path=a:2,b:_0"}
	}

	supply: {
		"3":   2, "5":   2, "6":  2, "7":  2, "8":   5, "9":   5, "57":  2, "58":  3, "437": 1, "438": 1
		"12":  1, "13":  1, "14": 1, "15": 3, "16":  1, "19":  1, "20":  1, "23":  2, "24":  2, "25":  1
		"26":  1, "27":  1, "28": 1, "29": 1, "205": 1, "206": 1, "439": 1, "440": 1
		"39":  1, "40":  1, "41": 1, "42": 1, "45":  1, "46":  1, "47":  1, "448": 4, "465": 1, "466": 1
		"492": 1, "611": 2
	}

	waivers: {
		small_towns: {code: "dead-end", about: ["3", "58"], reason: "Towns are never upgraded."}
		crossed_curves: {code: "dead-end", about: ["16"], reason: "The game has neither of the brown tiles that follow it, 43 and 70."}
	}
}
