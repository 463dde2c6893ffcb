package tests

import (
	"context"
	"encoding/json"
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

// browser is headless Chromium at 1280x720, with a server of its own on loopback.
type browser struct {
	t      *testing.T
	ctx    context.Context
	server *daemon
	// site is the server's address, and defs the folder that it watches.
	site, defs string

	mu sync.Mutex
	// errors has what the console has shown. refusals counts those that are only the status of a refused request.
	errors   []string
	refusals int
}

func findChromium(t *testing.T) string {
	for _, name := range []string{"chromium", "chromium-browser", "google-chrome"} {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	unavailable(t, "Chromium on the PATH")
	return ""
}

// browse starts a server and a browser. The test fails if the console shows an error.
func browse(t *testing.T, environment ...string) *browser {
	t.Helper()
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(findChromium(t)),
		chromedp.Flag("no-sandbox", os.Geteuid() == 0))
	for _, flag := range []string{"disable-gpu", "disable-quic", "no-first-run", "disable-background-networking",
		"disable-component-update", "disable-sync"} {
		options = append(options, chromedp.Flag(flag, true))
	}
	b := &browser{t: t, defs: t.TempDir()}
	serve := slices.Concat(environment, []string{filepath.Join(built(t), "trestle"), "serve", "--addr", "127.0.0.1:0", "--defs", b.defs})
	b.server = launchDaemon(t, t.TempDir(), exec.Command("env", serve...))
	b.site = strings.TrimSuffix(b.server.api, "/api/v1")
	allocator, stop := chromedp.NewExecAllocator(context.Background(), options...)
	t.Cleanup(stop)
	b.ctx, stop = chromedp.NewContext(allocator)
	t.Cleanup(stop)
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
	b.do(chromedp.EmulateViewport(1280, 720))
	return b
}

func (b *browser) note(m chromedp.ConsoleMessage) {
	b.mu.Lock()
	defer b.mu.Unlock()
	switch {
	case m.Source == "network" && b.refusals > 0 && strings.Contains(m.Text, "status of 4"):
		b.refusals--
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
			b.t.Fatalf("gave up on %s\nThe page says:\n%s", condition, evaluate[string](b, `($("#panel") ?? document.body).innerText`))
		}
	}
}

func (b *browser) sees(selector, words string) {
	b.t.Helper()
	b.await(`$$($1).some((e) => e.textContent.includes($2))`, selector, words)
}

// click puts the mouse on the middle of an element, and presses. What covers the element gets the click.
func (b *browser) click(selector string) {
	b.t.Helper()
	b.await(`$($1) && !$($1).disabled`, selector)
	at := evaluate[[2]float64](b, `{
		const e = $($1);
		e.scrollIntoView({block: "nearest"});
		const box = e.getBoundingClientRect();
		return [box.x + box.width / 2, box.y + box.height / 2];
	}`, selector)
	b.do(chromedp.MouseClickXY(at[0], at[1]))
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
