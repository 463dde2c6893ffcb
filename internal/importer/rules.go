package importer

import (
	"slices"
	"strings"
)

// These rules are in no pack, so a title that needs one has it written out.
const (
	staysOpenRule = `constants: stays_open_with: {says: "With whom a private outlasts the others.", per: "private", type: "list(string)"}
values: lasting_privates: {
	says: "Some privates stay open when the others close."
	point: "stays_open"
	value: "base || private.owner.role in private.stays_open_with"
}

`
	laterIncomeRule = `constants: later_income: {says: "What a private pays later on.", per: "private", type: "int"}
constants: later_income_from: {says: "The phase from which it does.", per: "private", type: "Phase"}
values: later_income: {
	says: "The income of some privates changes with the phase."
	point: "private_income"
	when: "some(private.later_income_from) && phase.order >= private.later_income_from.order"
	value: "private.later_income"
}

`
	endingRule = `values: stand_in_ending: {
	says: "The game ends with the set of operating rounds that reaches the last phase."
	point: "end_reason"
	when: "!some(phase.next)"
	value: "'last_phase'"
}

`
)

func (im *importer) writeRules(p *page) {
	var notes, waivers []field
	note := func(key, per string, used bool) {
		if used {
			notes = append(notes, field{"constants: " + key,
				inline(field{"says", quote("Note")}, field{"per", quote(per)}, field{"type", `"string"`})})
		}
	}
	note("train_note", "train_type", slices.ContainsFunc(im.trains, func(t *train) bool { return t.note != "" }))
	note("phase_note", "phase", slices.ContainsFunc(im.phases, func(x *phase) bool { return len(x.notes) > 0 }))
	note("company_note", "company", slices.ContainsFunc(im.companies, func(c *company) bool { return c.note != "" }))
	p.put("These only keep the words that are printed on components.", notes...)
	for _, w := range im.waivers {
		waivers = append(waivers, field{strings.ReplaceAll(w.code, "-", "_"),
			inline(field{"code", quote(w.code)}, field{"about", quotes(w.about)},
				field{"reason", quote("As imported, and not yet checked.")})})
	}
	p.put("", optional("waivers", block(waivers...)))
	p.WriteString("// Rules. Each has a name, a plain sentence, and CEL that says the same.\n\n")
	for _, c := range im.constants {
		p.put("", field{"amend: constants: " + c.key, c.value})
	}
	if slices.ContainsFunc(im.privates, func(x *private) bool { return x.has("stays_open_with") }) {
		p.WriteString(staysOpenRule)
	}
	if slices.ContainsFunc(im.privates, func(x *private) bool { return x.has("later_income") }) {
		p.WriteString(laterIncomeRule)
	}
	if im.endless() {
		p.WriteString(endingRule)
	}
}
