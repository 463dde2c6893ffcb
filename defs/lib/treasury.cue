package lib

// A corporation's dealings in its own shares. Each move is open throughout its turn, until a title amends its `in`.

share_dealing: {
	pack: "share_dealing"
	says: "What issuing and redeeming have in common: a corporation does one of them, once a turn."

	variables: dealt_in_shares: {says: "Whether a corporation has issued or redeemed in this turn.", type: "bool", resets: "turn"}

	moves: deal_in_shares: says: "A corporation deals in its own shares. An issue and a redemption are like this move."
	checks: one_share_deal: {says: "A corporation may issue or redeem only once in a turn.", moves: ["deal_in_shares"], require: "!dealt_in_shares"}
	triggers: note_share_deal: {says: "An issue or a redemption is the turn's one.", after: "deal_in_shares", do: [{set: dealt_in_shares: true}]}
}

share_issues: {
	pack: "share_issues"
	says: "A corporation sells shares from its treasury to the pool."
	packs: [share_dealing]

	points: {
		"issuable(company: Company): list(Bundle)": {
			says:  "A corporation can issue any treasury shares that fit in the pool."
			value: "company.bundles(company).filter(b, !b.president && pool.percent(company) + b.percent <= pool_percent)"
		}
		"issue_price(bundle: Bundle): int": {says: "Each share that is issued fetches the market price.", value: "bundle.company.price"}
		"issue_drop(bundle: Bundle): int": {says: "An issue drops the price one row for each share.", value: "bundle.shares"}
	}

	moves: issue_shares: {
		says:    "A corporation issues shares from its treasury to the pool."
		heading: "Issue shares"
		label:   "Issue {bundle.percent}% for {$a_share * bundle.shares}"
		tells:   "{actor} issues {bundle.percent}% for {$a_share * bundle.shares}"
		like:    "deal_in_shares"
		action:  "sell_shares"
		in: ["own_turn"]
		with: [
			{choose: "bundle", field: "shares", from: "issuable(actor)", says: "A corporation cannot issue those shares."},
			{let: "a_share", field: "shares.price", be: "issue_price(bundle)"},
		]
		do: [{call: "issue(bundle, a_share, issue_drop(bundle))"}]
	}

	helpers: "issue(bundle: Bundle, a_share: int, drop: int)": {
		says: "The bank pays a corporation for each share that it puts in the pool, and the price falls some rows."
		do: [
			{give: {what: "bundle.certificates", to: "pool"}},
			{pay: {from: "bank", to: "bundle.company", amount: "a_share * bundle.shares"}},
			{call: "settle(bundle.company)"},
			{call: "move_price(bundle.company, 0, -drop)"},
		]
	}
}

share_redemption: {
	pack: "share_redemption"
	says: "A corporation buys its own shares from the pool."
	packs: [share_dealing]

	points: "redemption_price(company: Company): int": {says: "Each share that is redeemed costs the market price.", value: "company.price"}

	moves: redeem_shares: {
		says:    "A corporation redeems shares from the pool, for its treasury. The price does not move."
		heading: "Redeem shares"
		label:   "Redeem {bundle.percent}% for {$a_share * bundle.shares}"
		tells:   "{actor} redeems {bundle.percent}% for {$a_share * bundle.shares}"
		like:    "deal_in_shares"
		action:  "buy_shares"
		in: ["own_turn"]
		with: [
			{choose: "bundle", field: "shares", from: "pool.bundles(actor).filter(b, !b.president)", says: "A corporation redeems its own ordinary shares, from the pool."},
			{let: "a_share", field: "shares.price", be: "redemption_price(actor)"},
		]
		do: [{call: "buy(actor, bundle, a_share * bundle.shares)"}]
	}

	checks: redemption_money: {says: "A corporation redeems with its own cash.", moves: ["redeem_shares"], require: "a_share * bundle.shares <= actor.cash"}
}
