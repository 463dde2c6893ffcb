package tests

import (
	"context"
	"encoding/json"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// patience is how long a page may take to get somewhere, on the busiest machine.
const patience = time.Minute

type press struct {
	at   [2]float64
	when time.Time
}

// browser is one tab of headless Chromium at 1280x800, with a server of its own on loopback.
type browser struct {
	t      testing.TB
	ctx    context.Context
	server *daemon
	// site is the server's address, and defs the folder that it watches.
	site, defs string
	// pressed has the clicks so far. The pages would take a recent one for the first half of a double click.
	pressed []press

	mu sync.Mutex
	// errors has what the console has shown. refusals counts those that are only the status of a refused request.
	errors   []string
	refusals int
	// failing says that any number of requests are meant to fail.
	failing bool
}

func findChromium(t testing.TB) string {
	for _, name := range []string{"chromium", "chromium-browser", "google-chrome"} {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	unavailable(t, "Chromium on the PATH")
	return ""
}

func startChromium(t testing.TB) context.Context {
	t.Helper()
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(findChromium(t)),
		chromedp.Flag("no-sandbox", os.Geteuid() == 0),
		// Otherwise each new window renders an address bar's popups, which takes as long as the page.
		chromedp.Flag("disable-features", "Translate,WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,WebUIReloadButton"))
	for _, flag := range []string{"disable-gpu", "disable-quic", "no-first-run", "disable-background-networking",
		"disable-component-update", "disable-sync"} {
		options = append(options, chromedp.Flag(flag, true))
	}
	allocator, stop := chromedp.NewExecAllocator(context.Background(), options...)
	t.Cleanup(stop)
	ctx, stop := chromedp.NewContext(allocator)
	t.Cleanup(stop)
	require.NoError(t, chromedp.Do(ctx))
	return ctx
}

// serveFolder starts a server that watches a folder of titles.
func serveFolder(t testing.TB, defs string, environment ...string) *daemon {
	t.Helper()
	serve := slices.Concat(environment, []string{filepath.Join(built(t), "trestle"), "serve", "--addr", "127.0.0.1:0", "--defs", defs})
	return launchDaemon(t, t.TempDir(), exec.Command("env", serve...))
}

// browse starts a server and a browser.
func browse(t testing.TB, environment ...string) *browser {
	t.Helper()
	defs := t.TempDir()
	server := serveFolder(t, defs, environment...) // it must outlast the browser
	b := newBrowser(startChromium(t), t)
	b.server, b.defs, b.site = server, defs, strings.TrimSuffix(server.api, "/api/v1")
	return b
}

// newBrowser drives a tab. The test fails if its console shows an error.
func newBrowser(tab context.Context, t testing.TB) *browser {
	t.Helper()
	b := &browser{t: t, ctx: tab}
	messages := chromedp.Console(b.ctx)
	go func() {
		for m, err := range messages {
			if err != nil {
				return
			}
			b.note(m)
		}
	}()
	t.Cleanup(func() {
		b.mu.Lock()
		defer b.mu.Unlock()
		assert.Empty(t, b.errors, "the console has errors")
	})
	b.do(chromedp.EmulateViewport(1280, 800))
	return b
}

func (b *browser) note(m chromedp.ConsoleMessage) {
	b.mu.Lock()
	defer b.mu.Unlock()
	switch {
	case m.Source == "network" && b.failing:
	case m.Source == "network" && b.refusals > 0 && strings.Contains(m.Text, "status of 4"):
		b.refusals--
	case m.Source == "network" && strings.Contains(m.URL, "/trial?") && strings.Contains(m.Text, "status of 400"):
		// A preview can cross with an undo, which takes its position away.
	case m.IsException() || m.Type == "error":
		b.errors = append(b.errors, m.Text+" at "+m.URL)
	}
}

// expectRefusal allows for one refused request, which Chromium logs however well a page handles it.
func (b *browser) expectRefusal() {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.refusals++
}

// expectFailures allows for any number of failed requests.
func (b *browser) expectFailures() {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.failing = true
}

func (b *browser) do(steps ...chromedp.Action[chromedp.Void]) {
	b.t.Helper()
	ctx, cancel := context.WithTimeout(b.ctx, patience)
	defer cancel()
	require.NoError(b.t, chromedp.Do(ctx, steps...))
}

func (b *browser) visit(path string) {
	b.t.Helper()
	b.do(chromedp.Navigate("about:blank"), chromedp.Navigate(b.site+path))
}

// inPage wraps some JavaScript, in which $ and $$ find elements, and $1 and $2 are the values.
func inPage(code string, values ...any) string {
	text, _ := json.Marshal(append([]any{}, values...)) // they are plain data
	return "(($, $$, $1, $2) => " + code + ")((s) => document.querySelector(s), (s) => [...document.querySelectorAll(s)], ..." +
		string(text) + ")"
}

func evaluate[T any](b *browser, code string, values ...any) T {
	b.t.Helper()
	result, err := chromedp.Run(b.ctx, chromedp.Evaluate[T](inPage(code, values...)))
	require.NoError(b.t, err)
	return result
}

// await waits until an expression is true. One that throws, as it may while a page loads, is not true yet.
func (b *browser) await(code string, values ...any) {
	b.t.Helper()
	condition := inPage(code, values...)
	for start := time.Now(); ; time.Sleep(10 * time.Millisecond) {
		if holds, err := chromedp.Run(b.ctx, chromedp.Evaluate[bool]("Boolean("+condition+")")); err == nil && holds {
			return
		}
		if time.Since(start) > patience {
			b.t.Fatalf("gave up on %s\nThe page says:\n%s", condition,
				evaluate[string](b, `$$("dialog, #closed, #panel, body:not(:has(#panel))").map((e) => e.innerText).join("\n")`))
		}
	}
}

func (b *browser) sees(selector, words string) {
	b.t.Helper()
	b.await(`$$($1).some((e) => e.textContent.includes($2))`, selector, words)
}

// middleOf waits for an element to be enabled, and brings it into view.
func (b *browser) middleOf(selector string) [2]float64 {
	b.t.Helper()
	b.await(`$($1) && !$($1).matches(":disabled") && $($1).checkVisibility()`, selector)
	return evaluate[[2]float64](b, `{
		const e = $($1);
		e.scrollIntoView({block: "nearest"});
		const box = e.getBoundingClientRect();
		return [box.x + box.width / 2, box.y + box.height / 2];
	}`, selector)
}

// click puts the mouse on the middle of an element, and presses. What covers the element gets the click.
// If the element has moved by then, as the page fills in, the click is held back and made again.
func (b *browser) click(selector string) {
	b.t.Helper()
	for missed := true; missed; {
		at := b.middleOf(selector)
		// These are a little more than the limits in clicks.js.
		for _, p := range b.pressed {
			if math.Hypot(at[0]-p.at[0], at[1]-p.at[1]) < 20 {
				time.Sleep(time.Until(p.when.Add(320 * time.Millisecond)))
			}
		}
		evaluate[bool](b, `{
			window.aimed?.abort();
			window.aimed = new AbortController();
			window.missed = false;
			addEventListener("pointerup", ({x, y}) => {
				const box = $($1)?.getBoundingClientRect();
				window.missed = !box || x < box.left - 1 || x > box.right + 1 || y < box.top - 1 || y > box.bottom + 1;
				if (!window.missed) return;
				const hold = (click) => { click.preventDefault(); click.stopImmediatePropagation(); };
				addEventListener("click", hold, {capture: true, signal: aimed.signal});
			}, {capture: true, once: true, signal: aimed.signal});
			return true;
		}`, selector)
		b.press(at, 1)
		// This fails if the click has led to another page, and so has not missed.
		missed, _ = chromedp.Run(b.ctx, chromedp.Evaluate[bool]("window.missed === true"))
	}
}

// press clicks at a point. The count is 2 for the second half of a double click.
func (b *browser) press(at [2]float64, count int) {
	b.t.Helper()
	b.do(chromedp.MouseClickXY(at[0], at[1], chromedp.ClickCount(count)))
	b.pressed = append(b.pressed, press{at, time.Now()})
}

// button is a selector for the button with some words, within an element.
func (b *browser) button(within, words string) string {
	b.t.Helper()
	b.await(`{
		const found = $$($1 + " button").find((e) => e.textContent.includes($2) && e.checkVisibility());
		if (found) found.dataset.words = $2;
		return found;
	}`, within, words)
	return within + " " + having("data-words", words)
}

// choose clicks the button with some words in the dialog that is on top.
func (b *browser) choose(words string) {
	b.t.Helper()
	b.click(b.button("dialog:last-of-type", words))
}

// pick chooses from a list by typing the start of an option.
func (b *browser) pick(selector, keys string) {
	b.t.Helper()
	b.await(`($($1).focus(), true)`, selector)
	b.do(chromedp.KeyEvent(keys))
}

// enter types over what is in a box.
func (b *browser) enter(selector, text string) {
	b.t.Helper()
	b.click(selector)
	b.await(`($($1).select(), true)`, selector)
	b.do(chromedp.KeyEvent(text))
}

// tabTo presses Tab until an element has the focus.
func (b *browser) tabTo(selector string) {
	b.t.Helper()
	b.await(`$($1)`, selector)
	for presses := 0; !evaluate[bool](b, `document.activeElement.matches($1)`, selector); presses++ {
		require.Less(b.t, presses, 200, "Tab does not reach %s", selector)
		b.do(chromedp.KeyEvent("\t"))
	}
}

// having is a selector for the elements whose attribute has a value.
func having(attribute, value string) string {
	return "[" + attribute + `="` + strings.NewReplacer(`\`, `\\`, `"`, `\"`).Replace(value) + `"]`
}
