package boards

// The tiles of the 1822 family that the catalogue lacks.
british_parts: tiles: {
	X2: {color: "green", track: "city=revenue:50,slots:3;path=a:0,b:_0;path=a:1,b:_0;path=a:2,b:_0;path=a:3,b:_0;path=a:4,b:_0;label=BM"}
	"768": {color: "brown", track: "town=revenue:10;path=a:0,b:_0;path=a:2,b:_0;path=a:3,b:_0;path=a:5,b:_0"}
	"767": {color: "brown", track: "town=revenue:10;path=a:0,b:_0;path=a:1,b:_0;path=a:2,b:_0;path=a:3,b:_0"}
	X5: {color: "brown", track: "city=revenue:50,slots:3;path=a:0,b:_0;path=a:1,b:_0;path=a:2,b:_0;path=a:3,b:_0;path=a:4,b:_0;label=Y"}
	X7: {color: "brown", track: "city=revenue:60,slots:4;path=a:0,b:_0;path=a:1,b:_0;path=a:2,b:_0;path=a:3,b:_0;path=a:4,b:_0;path=a:5,b:_0;label=BM"}
	"169": {color: "gray", track: "junction;path=a:0,b:_0;path=a:1,b:_0;path=a:2,b:_0;path=a:3,b:_0;path=a:4,b:_0"}
	X11: {color: "gray", track: "city=revenue:60,slots:3;path=a:0,b:_0;path=a:1,b:_0;path=a:2,b:_0;path=a:3,b:_0;path=a:4,b:_0;label=Y"}
	X13: {color: "gray", track: "city=revenue:80,slots:4;path=a:0,b:_0;path=a:1,b:_0;path=a:2,b:_0;path=a:3,b:_0;path=a:4,b:_0;path=a:5,b:_0;label=BM"}
	X17: {color: "gray", track: "town=revenue:10;path=a:0,b:_0;path=a:1,b:_0;path=a:2,b:_0;path=a:3,b:_0;path=a:4,b:_0;path=a:5,b:_0"}
	X18: {color: "gray", track: "city=revenue:50,slots:3;path=a:0,b:_0;path=a:1,b:_0;path=a:2,b:_0;path=a:3,b:_0;path=a:4,b:_0"}
	X19: {color: "gray", track: "city=revenue:50,slots:3;path=a:0,b:_0;path=a:1,b:_0;path=a:2,b:_0;path=a:3,b:_0;path=a:4,b:_0;path=a:5,b:_0"}
}

// Those for London, the Channel, Cardiff, Swansea and the cities marked T.
british_parts: southern_tiles: {
	X20: {color: "yellow", track: "city=revenue:40;city=revenue:40;city=revenue:40;city=revenue:40;city=revenue:40;city=revenue:40;path=a:0,b:_0;path=a:1,b:_1;path=a:2,b:_2;path=a:3,b:_3;path=a:4,b:_4;path=a:5,b:_5;label=L;upgrade=cost:20"}
	X1: {color: "green", track: "city=revenue:30,slots:3;path=a:1,b:_0;path=a:2,b:_0;path=a:4,b:_0;label=C"}
	X3: {color: "green", track: "city=revenue:30,slots:2;path=a:1,b:_0;path=a:4,b:_0;label=S"}
	X4: {color: "green", track: "city=revenue:0;path=a:2,b:_0;path=a:3,b:_0;path=a:5,b:_0;label=EC;upgrade=cost:100"}
	X21: {color: "green", track: "city=revenue:60;city=revenue:60;city=revenue:60;city=revenue:60;city=revenue:60;city=revenue:60;path=a:0,b:_0;path=a:1,b:_1;path=a:2,b:_2;path=a:3,b:_3;path=a:4,b:_4;path=a:5,b:_5;label=L;upgrade=cost:20"}
	X6: {color: "brown", track: "city=revenue:40,slots:3;path=a:1,b:_0;path=a:2,b:_0;path=a:4,b:_0;label=C"}
	X8: {color: "brown", track: "city=revenue:40,slots:2;path=a:1,b:_0;path=a:4,b:_0;label=S"}
	X9: {color: "brown", track: "city=revenue:0,slots:2;path=a:2,b:_0;path=a:3,b:_0;path=a:5,b:_0,lanes:2;label=EC;upgrade=cost:100"}
	X10: {color: "brown", track: "city=revenue:50,slots:2;path=a:0,b:_0;path=a:1,b:_0;path=a:5,b:_0;label=T"}
	X22: {color: "brown", track: "city=revenue:80;city=revenue:80;city=revenue:80;city=revenue:80;city=revenue:80;city=revenue:80;path=a:0,b:_0;path=a:1,b:_1;path=a:2,b:_2;path=a:3,b:_3;path=a:4,b:_4;path=a:5,b:_5;label=L;upgrade=cost:20"}
	X12: {color: "gray", track: "city=revenue:60,slots:3;path=a:1,b:_0;path=a:2,b:_0;path=a:4,b:_0;label=C"}
	X14: {color: "gray", track: "city=revenue:60,slots:3;path=a:1,b:_0;path=a:4,b:_0;label=S"}
	X15: {color: "gray", track: "city=revenue:0,slots:3;path=a:2,b:_0;path=a:3,b:_0;path=a:5,b:_0,lanes:2;label=EC"}
	X16: {color: "gray", track: "city=revenue:60,slots:3;path=a:0,b:_0;path=a:1,b:_0;path=a:5,b:_0;label=T"}
	X23: {color: "gray", track: "city=revenue:100;city=revenue:100;city=revenue:100;city=revenue:100;city=revenue:100;city=revenue:100;path=a:0,b:_0;path=a:1,b:_1;path=a:2,b:_2;path=a:3,b:_3;path=a:4,b:_4;path=a:5,b:_5;label=L"}
}

// The stock market of 1822MRS and 1822NRS.
british_parts: regional_market: [
	".    .    .    .    .    .    .    .    .    .    .    .    .    330  360  400  450  500e 550e 600e",
	".    .    .    .    .    .    .    .    .    200  220  245  270  300  330  360  400  450  500e 550e",
	"70   80   90   100  110  120  135  150  165  180  200  220  245  270  300  330  360  400  450  500e",
	"60   70   80   90   100p 110  120  135  150  165  180  200  220  245  270  300  330  360  400  450",
	"50   60   70   80   90p  100  110  120  135  150  165  180  200  220  245  270  300  330",
	"45y  50   60   70   80p  90   100  110  120  135  150  165  180  200  220  245",
	"40y  45y  50   60   70p  80   90   100  110  120  135  150  165  180",
	"35y  40y  45y  50   60p  70   80   90   100  110  120  135",
	"30y  35y  40y  45y  50m  60   70   80   90   100",
	"25y  30y  35y  40y  45y  50   60   70   80",
	"20y  25y  30y  35y  40y  45y  50y  60y",
	"15y  20y  25y  30y  35y  40y  45y",
	"10y  15y  20y  25y  30y  35y",
	"5y   10y  15y  20y  25y",
]
