package draw

import (
	"fmt"
	"slices"
	"strings"
)

// cover is the first page of a set: what is in it, how to make it, and how the pages of the map lie.
func (p press) cover(pages []*page, board *jigsaw) *page {
	sheet, info := &page{of: []Subject{"contents"}}, p.title.Definition().Info()
	head := []paragraph{{info.Name, 3.6, true}}
	if info.Subtitle != "" {
		head = append(head, paragraph{info.Subtitle, 1.5, false})
	}
	credits := slices.DeleteFunc([]string{info.Designer, info.Publisher}, func(name string) bool { return name == "" })
	version := strings.TrimPrefix(p.title.Definition().Digest(), "sha256:")[:12]
	head = append(head, plainly(strings.Join(credits, " · "), fmt.Sprintf("Printed for %s. Version %s.", p.title.Setup(), version))...)
	y := sheet.write(head, 3.6*mm, area(3, 3, 187, 45))/mm + 10

	var contents grid
	contents.add("", "Contents", "Pages")
	for _, subject := range []Subject{Aid, Map, Market, Tiles, Charters, Privates, Trains, Certificates, Tokens} {
		var on []int
		for i, each := range pages {
			if slices.Contains(each.of, subject) {
				on = append(on, i+2)
			}
		}
		if name := spoken(subjectName(subject)); len(on) == 1 {
			contents.add("", name, fmt.Sprint(on[0]))
		} else if on != nil {
			contents.add("", name, fmt.Sprintf("%d to %d", on[0], on[len(on)-1]))
		}
	}
	sheet.table(contents, 3.6*mm, area(3, y, 78, y+58))
	sheet.write(append([]paragraph{{"To make it", 1, true}}, plainly(
		"Print on one side of A4 or Letter paper, at 100% or \"actual size\". The bar at the foot of each page must measure 50 mm.",
		"Join the parts of the map and of the market in the order of their numbers. Cut each at the marks along its top and its left, "+
			"and glue it over those before it, so that the crosses meet.",
		"Round tokens are stations, and square ones go on the market. The blanks are for anything else. Bring your own money.",
		"If you run out of a tile or a train that has no limit, print its page again.",
	)...), 3.4*mm, area(86, y+0.6, 187, y+58))

	bottom := window.y/mm - 3
	if key := p.key(); key != nil {
		text, _ := fit(append([]paragraph{{"Marks on the map", 1.15, true}}, plainly(key...)...), 3*mm, point{184 * mm, 50 * mm})
		bottom -= text.height / mm
		sheet.passage(text, point{markRoom, bottom * mm})
	}
	if len(board.panels) > 1 {
		sheet.textFrom(point{markRoom, (y + 64) * mm}, "The parts of the map", font{3.4 * mm, ink, true})
		board.paintPlan(&sheet.canvas, area(3, y+69, 187, bottom-5))
	}
	return sheet
}

func subjectName(s Subject) string {
	if name, ok := map[Subject]string{Aid: "player aid", Tokens: "tokens and markers"}[s]; ok {
		return name
	}
	return string(s)
}
