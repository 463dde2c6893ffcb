package tests

import (
	"net/http"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
	"github.com/stretchr/testify/assert"

	"github.com/trestle18xx/trestle/internal/server/store/storetest"
)

// fillIn chooses an option of the referee's form by its words.
func (b *browser) fillIn(field, words string) {
	b.t.Helper()
	b.await(`{
		const list = $($1), option = [...list.options].find((o) => o.text.includes($2));
		list.value = option.value;
		return list.dispatchEvent(new Event("input", {bubbles: true}));
	}`, "#field-"+field, words)
}

// confirm makes the correction that the preview shows.
func (b *browser) confirm(words string) {
	b.t.Helper()
	b.sees("#outcome", words)
	b.click("#make")
	b.sees("#log .correction", words)
	b.sees("#outcome", "Done")
}

func TestARefereeCorrectsAGameInThePage(t *testing.T) {
	t.Parallel()
	c := openClub(t, "", storetest.SQLite(t))
	ann := c.person("/titles/1830?players=3")
	ann.click("#play")
	ann.enter(`[name="name1"]`, "Ann")
	ann.enter(`[name="name2"]`, "Bob")
	ann.click(`[name="corrections"]`)
	ann.click("#start")
	bob := c.person(ann.linkFor("Bob"))
	ann.choose("Done")
	bob.is("You are Bob")
	bob.await(`$("#refereed").checkVisibility() && !$("#correct").checkVisibility()`)

	ann.click("#correct")
	ann.fillIn("from", "Bob")
	ann.fillIn("to", "The bank")
	ann.expectRefusal()
	ann.enter("#field-amount", "900")
	ann.sees("#outcome .refused", "Bob has $800, and cannot pay $900")
	ann.enter("#field-amount", "90")
	ann.sees("#outcome", "The referee has Bob pay the bank $90")
	ann.enter("#reason", "<b>a fine</b>")
	ann.do(chromedp.KeyEvent(kb.Enter))
	bob.sees("#log .correction", "The referee has Bob pay the bank $90: “<b>a fine</b>”")
	ann.sees("#outcome", "Done")
	ann.await(`$("#field-from").selectedOptions[0]?.text === "Choose…"`)

	ann.fillIn("kind", "Set a price")
	ann.fillIn("what", "PRR")
	ann.click(`#market [data-cell="100,0,6"]`)
	ann.confirm("sets PRR's price at $100")
	ann.fillIn("kind", "Move a certificate")
	ann.fillIn("what", "The president's 20% of PRR")
	ann.fillIn("to", "Bob")
	ann.confirm("moves the president's 20% of PRR from the IPO to Bob")

	ann.fillIn("kind", "Lay a tile")
	ann.click(`#board [data-hex="H10"]`)
	assert.Equal(t, "yellow green brown", evaluate[string](ann, `$$('#fields [name="colour"]').map((b) => b.value).join(" ")`))
	assert.Contains(t, evaluate[string](ann, `$$("#field-to option").map((o) => o.value).join(" ")`), "H8 H10")
	ann.click(`#fields [name="colour"][value="green"]`)
	ann.click(`#fields .tile[value="14"]`)
	ann.click(`#fields [name="rotation"]`)
	ann.await(`$("#board .preview [data-tile]") && $("#fields .tile svg")`)
	ann.audit(axeSource(t), "#referee")
	ann.confirm("lays tile 14 on H10")
	ann.fillIn("kind", "Move a token")
	ann.fillIn("what", "PRR's next token")
	ann.click(`[data-target="H10/0"]`)
	ann.sees("#outcome", "puts")
	ann.confirm("puts PRR's next token in H10")

	ann.fillIn("kind", "Set a variable")
	ann.fillIn("what", "Operating queue")
	ann.fillIn("value", "NYC")
	ann.fillIn("value", "PRR")
	ann.fillIn("value", "ERIE")
	ann.click(`[aria-label="Remove PRR"]`)
	ann.sees("#outcome", "NYC and ERIE")
	ann.confirm("sets “operating queue” to NYC and ERIE")
	ann.fillIn("kind", "End a step")
	ann.fillIn("what", "The round")
	ann.confirm("ends the round")

	ann.click("#resume")
	ann.lacks("[data-target]")
	ann.await(`$("#moves").checkVisibility()`)
	bob.sees("#facts", "Stock round 1")
	ann.click("#undo")
	ann.choose("Undo")
	bob.sees("#facts", "Private auction")
	var now struct {
		State struct{ Tiles map[string]string }
	}
	c.call(http.MethodGet, evaluate[string](ann, `location.pathname`)+"/state", "", nil, &now)
	assert.Equal(t, map[string]string{"H10": "14/1"}, now.State.Tiles)
}
