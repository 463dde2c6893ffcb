scenarios: "bids are committed, and settled when the round ends": script: [
	{expect: "in_boxes()": ["Mine", "Coach"]},
	{refuse: "A bid company=Ferry price=50", by: "box_bid"},
	{refuse: "A bid company=Mine price=75", by: "least_box_bid"},
	"A bid company=Mine price=350",
	"B pass", "C pass",
	{refuse: "A bid company=Coach price=20", by: "bidding_token"},
	{refuse: "A bid company=Mine price=405", by: "not_leading"},
	{refuse: "A par corporation=RED share_price=100,0,4", by: "share_money"},
	"A pass",
	{expect: {"A.privates": ["Mine"], "A.cash": 165, "in_boxes()": ["Coach", "Ferry"]}},
]
