scenarios: "the president decides": script: [
	_open,
	"A par corporation=RED share_price=80,1,3", "B pass", "C choose corporation=RED",
	{refuse: "C choose choice=yes"},
	"A choose choice=no",
	{expect: {"C.privates": ["Mine"], "C.percent(company('RED'))": 0}},
	"A pass", "B pass", "C choose corporation=RED", "A choose choice=yes",
	{expect: {"C.privates": [], "C.percent(company('RED'))": 10, "C.cash": 420}},
]
