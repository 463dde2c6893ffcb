package lint

import (
	"encoding/json"
	"fmt"
	"math/bits"
	"slices"
	"strings"

	"github.com/trestle18xx/trestle/interp/internal/game/component"
	"github.com/trestle18xx/trestle/interp/internal/lang/def"
)

var (
	oddPercent = warning("percent")
	oddShares  = warning("odd-shares")
	badShares  = mistake("shares")
)

// checkPercentages compares the certificates of each company with its peers', and with the
// percentages that the rules ask for.
func checkPercentages(p *pass) {
	p.certificates()
	corporations := filter(p.companies(), func(e component.Entity) bool { return len(e.Shares) > 1 })
	if corporations == nil {
		return
	}
	for _, limit := range []struct {
		constant, point, what string
		least, most           int
	}{
		{"floating_percent", "float_percent", "floats at", 20, 80},
		{"holding_percent", "holding_limit", "can be held up to", 50, 100},
		{"pool_percent", "", "can lie in the pool up to", 30, 100},
	} {
		judge := func(n int, about string, pos Pos) {
			if why := unattainable(n, limit.least, limit.most, corporations); why != "" {
				p.report(oddPercent, about, pos, "a corporation %s %d%%, %s", limit.what, n, why)
			}
		}
		if n := p.entry("constants", limit.constant).Value.Get("value"); n != nil && n.Kind == def.Int &&
			(!inLibrary(n.Pos) || n.AsInt()%10 != 0 || n.AsInt() < limit.least || n.AsInt() > limit.most) {
			judge(n.AsInt(), limit.constant, n.Pos)
		}
		readings := []*reading{p.usage.of("point", limit.point)}
		for _, v := range filter(p.Spec.Values, func(v def.Value) bool { return v.Point.S == limit.point }) {
			readings = append(readings, p.usage.of("value", v.Key))
		}
		for _, r := range readings {
			for _, x := range r.exprs {
				for _, n := range x.Numbers {
					if n.Result {
						judge(n.Value, r.Name, p.def.title.Sources.Locate(x.Text, n.Offset))
					}
				}
			}
		}
	}
	p.comparedPercentages()
}

func unattainable(n, least, most int, corporations []component.Entity) string {
	smallest := 100
	for _, e := range corporations {
		smallest = min(smallest, slices.Min(e.Shares))
	}
	switch {
	case n > 100:
		return "which is more than all of it"
	case n < least || n > most:
		return fmt.Sprintf("and the usual figure is from %d%% to %d%%", least, most)
	case n%smallest != 0 && (n%10 != 0 || smallest%10 != 0):
		return fmt.Sprintf("which no holding of %d%% shares comes to", smallest)
	}
	return ""
}

// comparedPercentages looks at rules that decide floating for themselves.
func (p *pass) comparedPercentages() {
	for _, v := range p.Spec.Values {
		if v.Point.S != "floats" || inLibrary(v.Pos) {
			continue
		}
		for _, x := range p.usage.of("value", v.Key).exprs {
			for _, n := range x.Numbers {
				before := strings.TrimRight(x.Text.S[:n.Offset], " =")
				if bound := strings.HasSuffix(before, "<") || strings.HasSuffix(before, ">"); bound && (n.Value > 100 ||
					n.Value > 1 && n.Value%10 != 0 || n.Value == 0 && strings.Contains(x.Text.S[len(before):n.Offset], "=")) {
					p.report(oddPercent, v.Key, p.def.title.Sources.Locate(x.Text, n.Offset),
						"floating depends here on a figure of %d, which is no usual percentage", n.Value)
				}
			}
		}
	}
}

func (p *pass) certificates() {
	all := p.companies()
	for _, e := range all {
		pos := p.at("companies", e.ID, "shares")
		if inLibrary(pos) {
			pos = p.entry("companies", e.ID).Pos
		}
		peers := filter(all, func(o component.Entity) bool { return o.Kind == e.Kind })
		common, ok := usual(mapped(peers, func(o component.Entity) string { return fmt.Sprint(o.Shares) }))
		switch {
		case slices.ContainsFunc(p.found, func(f finding) bool { return f.pos == pos }): // several companies share one list
		case len(e.Shares) > 1 && e.Shares[0] < slices.Max(e.Shares):
			p.report(oddShares, e.ID, pos, "the president's certificate of %s comes first, and is %d%%, though another is %d%%",
				e.ID, e.Shares[0], slices.Max(e.Shares))
		case ok && common != fmt.Sprint(e.Shares):
			p.report(oddShares, e.ID, pos, "%s has the certificates %v, and most of its kind have %s", e.ID, e.Shares, common)
		case len(e.Shares) > 1 && slices.ContainsFunc(e.Shares, func(n int) bool { return n%slices.Min(e.Shares) != 0 }):
			p.report(oddShares, e.ID, pos, "the certificates of %s, %v, are not all whole numbers of its smallest share", e.ID, e.Shares)
		case len(e.Shares) > 2 && e.Shares[0] == e.Shares[len(e.Shares)-1]:
			p.report(oddShares, e.ID, pos, "the president's certificate of %s is %d%%, like any other; it is usually a double share",
				e.ID, e.Shares[0])
		case len(e.Shares) > 0 && bits.OnesCount64(e.Reserved) == len(e.Shares):
			p.report(oddShares, e.ID, p.at("companies", e.ID, "reserved"), "every certificate of %s is reserved, so none is on sale", e.ID)
		}
	}
	p.effects("reissue", func(_ def.Written, f def.Field) {
		var shares []int
		written, total := f.Value.Get("shares").AsText(), 0
		if json.Unmarshal([]byte(written.S), &shares) != nil {
			return // it is computed, and play will check it
		}
		for _, n := range shares {
			total += n
		}
		if total != 100 {
			p.report(badShares, "", written.Pos, "these certificates come to %d%%, not 100%%", total)
		}
	})
}
