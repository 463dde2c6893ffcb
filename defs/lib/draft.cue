package lib

draft: {
	pack: "draft"
	says: "The game opens with a draft, in which players take turns to buy any one private."

	setup: first_round: "draft"

	constants: {
		draft_debt: {says: "What a private costs in the draft besides its face value. No discount comes off this.", per: "private", type: "int"}
		last_card_drop: {says: "What each pass takes off the price of the last private.", type: "int", value: 10}
	}

	variables: {
		last_card: {says: "The only card left in the draft, once that is so.", type: "Private"}
		last_card_discount: {says: "What passes have taken off its price.", type: "int"}
	}

	points: {
		"cards_left(): list(Private)": {says: "Every unsold private is in the draft.", value: "unsold_privates()"}
		"draft_hand(): list(Private)": {says: "A player chooses among all the cards that are left.", value: "cards_left()"}
		"draft_over(): bool": {says: "The draft ends when no card is left.", value: "!some(cards_left())"}
		"draft_funds(player: Player): int": {says: "A player can spend all their cash in the draft.", value: "player.cash"}
	}

	helpers: "draft_price(card: Private): int": {
		says:  "A private costs its face value, less any discount, and its debt."
		value: "card.value - (card == last_card ? last_card_discount : 0) + card.draft_debt"
	}

	events: "card_drafted(player: Player, card: Private)": says: "A player has taken a card in the draft."

	rounds: draft: {
		says:    "Players take turns against seat order, from the last seat."
		heading: "Draft"
		shown:   "'draft'"
		actor:   "draft_over() ? nobody : some(previous) ? players.find(p, p.next == previous) : players.last()"
		steps: ["set_par", "drafting"]
		next: [{round: "stock"}]
	}

	steps: drafting: {
		says:  "A player takes one card. The last is forced on them once passes have taken off all its face value."
		waits: "!some(last_card) || last_card_discount < last_card.value"
		moves: ["draft_card", "decline_card"]
		skip: [{tell: "{actor} has to take {last_card.full_name}"}, {raise: "card_drafted(actor, last_card)"}]
	}

	moves: draft_card: {
		says:    "A player takes one of the cards on offer."
		heading: "Take a card"
		label:   "Take {card.full_name} for {$draft_price(card)}"
		tells:   "{actor} takes {card.full_name} for {$draft_price(card)}"
		action:  "bid"
		with: [
			// The order of a shuffled hand would say more about the seed than its cards do.
			{choose: "card", field: "company", from: "draft_hand().sort_by(c, [c.order])"},
			{let: "face", field: "price", be: "card.value", only: "written"},
		]
		do: [{raise: "card_drafted(actor, card)"}]
		finishes: true
	}

	checks: draft_money: {says: "A player must be able to pay for every card that they take.", moves: ["draft_card"], require: "draft_price(card) <= draft_funds(actor)"}

	moves: decline_card: {
		says: "A player may pass only on the last card, which makes it cheaper, or when they can pay for none."
		tells: [{when: "some(last_card)", text: "{actor} passes, and {last_card.full_name} drops to {$max(last_card.draft_debt, draft_price(last_card) - last_card_drop)}"}]
		like: "pass"
		when: "some(last_card) || !can.draft_card(actor)"
		do: [{if: "some(last_card)", set: last_card_discount: "min(last_card.value, last_card_discount + last_card_drop)"}]
	}

	triggers: {
		pay_for_card: {says: "A card is paid for at once.", on: "card_drafted", do: [{call: "buy_private(card, player, min(player.cash, draft_price(card)))"}]}
		show_last_card: {
			says:   "The last card is shown to all."
			on:     "turn_started"
			during: "draft"
			when:   "!some(last_card) && size(cards_left()) == 1"
			do: [{set: last_card: "cards_left()[0]"}, {tell: "Only {last_card.full_name} is left"}]
		}
	}

	advice: draft_for_income: {says: "Take a card that pays well, and keep cash for shares.", moves: ["draft_card"], score: "20 + card.income + (card.value - draft_price(card)) / 8"}

	displays: last_card: {
		says:  "What the last card of the draft now costs."
		label: "Last card"
		per: ["private"]
		place: "decision"
		when:  "round == 'draft' && private == last_card"
		value: "draft_price(private)"
		as:    "money"
	}
}

secret_draft: {
	pack: "secret_draft"
	says: "The draft is from hands of a shuffled deck, and nobody sees a pick or pays until it is over."
	packs: [draft]

	constants: draft_blank: {says: "Whether a private is only a card that lets a player take nothing.", per: "private", type: "bool"}

	variables: {
		draft_deck: {says: "The cards still to be drafted, top first.", type: "list(Private)", seen_by: "draft_revealed ? players : []"}
		draft_picks: {says: "The cards that a player has taken.", type: "list(Private)", per: ["player"], seen_by: "draft_revealed ? players : [player]"}
		draft_revealed: {says: "Whether the draft is over, and its picks are known.", type: "bool"}
	}

	points: "hand_size(): int": {says: "A hand has two cards more than there are players.", value: "size(players) + 2"}

	values: {
		cards_in_deck: {says: "The cards are in a deck.", point: "cards_left", value: "draft_deck.filter(c, c.open)"}
		top_of_deck: {says: "A player chooses from the top of the deck.", point: "draft_hand", value: "base.take(hand_size())"}
		only_blanks_left: {says: "The draft ends when only blank cards are left.", point: "draft_over", value: "cards_left().all(c, c.draft_blank)"}
		picks_are_owed: {says: "A player must keep the price of their earlier picks.", point: "draft_funds", value: "base - player.draft_picks.sum(c, draft_price(c))"}
	}

	amend: moves: draft_card: {
		label: [{when: "card.draft_blank", text: "Take {card.full_name}, and buy nothing"}, {text: "Take {card.full_name} for {$draft_price(card)}"}]
		tells: [{when: "card.draft_blank", text: "{actor} takes a blank card"}, {text: "{actor} takes {card.full_name}"}]
	}

	remove: triggers: ["pay_for_card"]

	triggers: {
		shuffle_deck: {says: "The privates are shuffled into a deck.", on: "game_started", order: -50, do: [{shuffle: cards: "privates"}, {set: draft_deck: "cards"}]}
		keep_card: {
			says: "The hand is shuffled, and all but the card that was taken goes under the deck."
			on:   "card_drafted"
			do: [
				{shuffle: hand: "draft_hand()"},
				{set: {"player.draft_picks": "player.draft_picks + [card]", draft_deck: "cards_left().filter(c, !(c in hand)) + hand.without(card)"}},
			]
		}
		pay_for_picks: {
			says:   "When the draft ends, the players show their cards and pay for them, and the blank cards leave the game."
			on:     "round_ended"
			during: "draft"
			do: [
				{set: draft_revealed: true},
				{each: player: "players", do: [{each: card: "player.draft_picks.filter(c, !c.draft_blank)", do: [
					{tell: "{player} buys {card.full_name} for {$min(player.cash, draft_price(card))}"},
					{call: "buy_private(card, player, min(player.cash, draft_price(card)))"},
				]}]},
				{if: "privates.exists(c, c.draft_blank)", tell: "The blank cards leave the game"},
				{close: "privates.filter(c, c.draft_blank)"},
			]
		}
	}

	displays: draft_picks: {says: "The cards that a player has taken.", label: "Drafted", per: ["player"], when: "!draft_revealed && some(player.draft_picks)", value: "player.draft_picks"}
}
