package importer

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

const (
	maxPlayers = 12
	noLimit    = 99 // stands for a limit that is never reached
)

type setup struct {
	subtitle, designer, publisher, currency string
	fewest, most                            int
	// These have a figure for each player count, from the fewest.
	bank, cash, certificates []int
}

// currencies has the codes that older files give in place of a pattern.
var currencies = map[string]string{"GBP": "£#", "EUR": "€#", "JPY": "¥#", "£": "£#", "€": "€#", "¥": "¥#"}

// shareOf stands in for a figure that a player count lacks. It shares out what the players have together at the nearest count
// that has the figure, or else a usual total.
func shareOf(rows map[int]*node, key string, count, usual int) int {
	for distance := range maxPlayers {
		for _, other := range []int{count - distance, count + distance} {
			if given := figures(rows[other].get(key).peek()); len(given) > 0 {
				return max(min(given[0], maxMoney)*other/count, 1)
			}
		}
	}
	return usual / max(count, 2)
}

func (im *importer) readSetup() {
	s, info := &im.setup, im.root.get("info")
	s.subtitle, s.designer, s.publisher = info.get("subtitle").text(), info.get("designer").text(), info.get("publisher").text()
	if s.currency = info.get("currency").text(); strings.Count(s.currency, "#") != 1 {
		given := s.currency
		s.currency = cmp.Or(currencies[given], "$#")
		im.assume("", "Amounts are written as %s, since the currency%s is not given with a # in the figure's place.",
			strings.Replace(s.currency, "#", "100", 1), detail(given))
	}
	rows := im.playerRows()
	for count := s.fewest; count <= s.most; count++ {
		figure := func(key string) *node { return cmp.Or(rows[count].get(key), im.root.get(key)) }
		where := fmt.Sprintf("%d players", count)
		if count == 1 {
			where = "1 player"
		}
		cash := im.numberOr(figure("capital"), where, "The starting cash", 0, maxMoney, shareOf(rows, "capital", count, 2400))
		certificates, bank := noLimit, unlimited
		if !figure("certLimit").unlimited() {
			certificates = im.numberOr(figure("certLimit"), where, "The certificate limit", 1, 999, shareOf(rows, "certLimit", count, 64))
		} else {
			im.assume(where, "No certificate limit is written as %d.", noLimit)
		}
		if !figure("bank").unlimited() {
			bank = im.numberOr(figure("bank"), where, "The bank", 1, 99*maxMoney, 12000)
		}
		if bank != unlimited && bank <= count*cash {
			im.assume(where, "The bank cannot pay the starting cash, so it is taken as what is left after that.")
			bank += count * cash
		}
		s.cash, s.certificates, s.bank = append(s.cash, cash), append(s.certificates, certificates), append(s.bank, bank)
	}
	if slices.Contains(s.bank, unlimited) && slices.Max(s.bank) != unlimited {
		im.assume("", "The bank has no limit for some player counts, so it has none for any.")
		s.bank = []int{unlimited}
	}
	if info.get("mustSellInBlocks").flag() {
		im.use("block_sales")
	}
	im.readCapital(info)
}

// playerRows gives the file's figures for each player count. A title has no gaps among its counts.
func (im *importer) playerRows() map[int]*node {
	s, rows := &im.setup, map[int]*node{}
	for _, row := range im.root.get("players").objects() {
		if counts := figures(row.get("number").peek()); len(counts) == 0 || counts[0] < 1 || counts[0] > maxPlayers {
			continue
		}
		if count, _ := im.number(row.get("number"), "", "The number of players", 1, maxPlayers); rows[count] == nil {
			rows[count], s.fewest, s.most = row, min(cmp.Or(s.fewest, count), count), max(s.most, count)
		}
	}
	if len(rows) == 0 {
		s.fewest, s.most = 3, 5
		im.assume("", "The file has no player counts, so the game is for %d to %d.", s.fewest, s.most)
		return rows
	}
	for count := s.fewest; count < s.most; count++ {
		if rows[count] == nil {
			rows[count] = rows[count-1]
			im.assume("", "The file has no figures for %d players, so they are those for %d.", count, count-1)
		}
	}
	return rows
}

// endless reports whether nothing in the file would end the game.
func (im *importer) endless() bool { return im.setup.bank[0] == unlimited && !im.market.has("e") }

func (im *importer) readCapital(info *node) {
	usual := 60
	switch capital := info.get("capitalization"); capital.peek() {
	case "incremental":
		capital.skip()
		im.use("incremental_capital", "market_price")
		im.assume("", "With incremental capital, a corporation sells its own shares at the market price.")
		usual = 20
	case "full":
		capital.skip()
	default:
		im.assume("", "A corporation gets its full capital when it floats.")
	}
	if percent := im.numberOr(im.root.get("floatPercent"), "", "The percentage that floats a corporation", 0, 100, usual); percent != 60 {
		im.constants = append(im.constants, field{"floating_percent", "value: " + integer(percent)})
	}
}
