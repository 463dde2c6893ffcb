package lint

import (
	"cmp"
	"slices"
	"strings"

	"github.com/trestle18xx/trestle/interp/internal/board/track"
)

var (
	oddGroup   = warning("group")
	oddRevenue = warning("odd-revenue")
)

// checkAreas finds a place of several hexes or cities that a route could count twice, and values that are out of line.
func checkAreas(p *pass) {
	var areas, metropolises []int
	for i, h := range p.Title.Grid.Hexes {
		t := h.Printed
		cities := filter(t.Stops, isCity)
		if slices.ContainsFunc(cities, func(s track.Stop) bool { return !slices.Equal(s.Revenue, cities[0].Revenue) }) {
			p.report(oddRevenue, h.ID, p.inHex(i, `revenue`), "the cities of %s pay different amounts: %s",
				h.ID, list(mapped(cities, amounts), "and"))
		}
		// Two cities with a name each, or under the label OO, are two places.
		if len(cities) > 1 && label(t) != "OO" && !strings.ContainsAny(p.Title.Hexes[i].Name, "&/") {
			metropolises = append(metropolises, i)
		} else if t.Color == track.Red && len(t.Stops) == 1 {
			areas = append(areas, i)
		}
	}
	split := p.areaHexes(areas)
	p.areaValues(filter(areas, func(i int) bool { return !split[i] }))
	p.cityGroups(metropolises)
}

// stop is the first that is printed on a hex.
func (p *pass) stop(hex int) track.Stop { return p.Title.Grid.Hexes[hex].Printed.Stops[0] }

func isCity(s track.Stop) bool { return s.Kind == track.City }

func oneGroup(a, b track.Stop) bool {
	return slices.ContainsFunc(a.Groups, func(g string) bool { return slices.Contains(b.Groups, g) })
}

// areaHexes compares the hexes of each off-board area. It gives those whose values disagree.
func (p *pass) areaHexes(areas []int) map[int]bool {
	hexes, blamed, split := p.Title.Grid.Hexes, map[int]bool{}, map[int]bool{}
	for _, i := range areas {
		for _, j := range areas {
			h, name, own, other := hexes[i], p.Title.Hexes[i].Name, p.stop(i), p.stop(j)
			edge := slices.Index(h.Adjacent[:], j)
			named := name != "" && name == p.Title.Hexes[j].Name
			if i == j || blamed[i] || blamed[j] || !named && !slices.ContainsFunc(bordersOn(h, edge), isSeam) {
				continue
			}
			switch {
			case !oneGroup(own, other) && len(own.Groups) <= len(other.Groups):
				group := strings.Join(other.Groups, "|")
				advice := "give this stop `groups:" + group + "`"
				if group == "" {
					advice = "give both stops `groups:" + cmp.Or(name, p.Title.Hexes[j].Name, h.ID) + "`"
				}
				p.report(oddGroup, h.ID, p.inHex(i, `offboard|city|town`),
					"%s and %s are one off-board area, and share no group, so a route can count it twice; %s", h.ID, hexes[j].ID, advice)
			case edge >= 0 && !slices.Equal(own.Revenue, other.Revenue):
				split[i], split[j] = true, true
				p.report(oddRevenue, h.ID, p.inHex(i, `revenue`), "%s pays %s, and %s, of the same off-board area, %s",
					h.ID, amounts(own), hexes[j].ID, amounts(other))
			default:
				continue
			}
			blamed[i] = true
		}
	}
	return split
}

func amounts(s track.Stop) string {
	return strings.Join(mapped(s.Revenue, func(r track.Revenue) string { return itoa(r.Amount) }), "/")
}

// areaValues expects off-board values to rise, through the same colours.
func (p *pass) areaValues(areas []int) {
	neverInPlay := func(r track.Revenue) bool { return r.When != "diesel" && !p.allowed(track.ColorNamed(r.When)) } // checkColors has it
	areas = filter(areas, func(i int) bool {
		return p.stop(i).Revenue[0].When != "" && !slices.ContainsFunc(p.stop(i).Revenue, neverInPlay)
	})
	colors := func(i int) string {
		return list(mapped(p.stop(i).Revenue, func(r track.Revenue) string { return r.When }), "and")
	}
	common, agreed := usual(mapped(areas, colors))
	unlike := filter(areas, func(i int) bool { return colors(i) != common })
	for _, i := range areas {
		h, values := p.Title.Grid.Hexes[i], p.stop(i).Revenue
		// An area that lacks several of the usual values is of another sort.
		if like := slices.IndexFunc(areas, func(j int) bool { return colors(j) == common }); agreed &&
			slices.Equal(unlike, []int{i}) && len(values)+1 >= len(p.stop(areas[like]).Revenue) {
			p.report(oddRevenue, h.ID, p.inHex(i, `revenue`), "%s has values for %s, and every other off-board area for %s",
				h.ID, colors(i), common)
		}
		for n, r := range values[1:] {
			// A mine or a port, which has an icon, often pays less as the game goes on.
			if before := values[n].Amount; r.Amount < before && h.Printed.Icons == nil || before > 0 && r.Amount > 5*before {
				p.report(oddRevenue, h.ID, p.inHex(i, r.When+"_"), "%s pays %s; values usually rise, and by less than five times",
					h.ID, amounts(p.stop(i)))
				break
			}
		}
	}
}

// cityGroups expects the cities of one place to be in a group, if those of any place on the map are.
func (p *pass) cityGroups(metropolises []int) {
	hexes := p.Title.Grid.Hexes
	grouped := func(s track.Stop) bool { return s.Groups != nil }
	model := slices.IndexFunc(metropolises, func(i int) bool { return slices.ContainsFunc(hexes[i].Printed.Stops, grouped) })
	for _, i := range metropolises {
		h := hexes[i]
		cities := filter(h.Printed.Stops, isCity)
		switch apart := slices.ContainsFunc(cities, func(s track.Stop) bool { return !oneGroup(s, cities[0]) }); {
		case apart && slices.ContainsFunc(cities, grouped):
			p.report(oddGroup, h.ID, p.inHex(i, `city`),
				"the cities of %s are not all in one group, so a route can count two of them", h.ID)
		case apart && model >= 0:
			p.report(oddGroup, h.ID, p.inHex(i, `city`),
				"the cities of %s are in no group, unlike those of %s, so a route can count two of them; give each `groups:%s`",
				h.ID, hexes[metropolises[model]].ID, cmp.Or(p.Title.Hexes[i].Name, h.ID))
		}
	}
}
