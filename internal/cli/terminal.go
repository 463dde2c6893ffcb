package cli

import (
	"fmt"
	"io"
	"os"
	"sync"
	"time"

	"golang.org/x/term"

	"github.com/trestle18xx/trestle/internal/plain"
)

// IsTerminal reports whether output goes to a terminal that can redraw a line.
func IsTerminal(w io.Writer) bool {
	file, ok := w.(*os.File)
	return ok && term.IsTerminal(int(file.Fd())) && os.Getenv("TERM") != "dumb"
}

// ProgressLine is a line of a terminal that says what a long run is doing. It uses no escape codes.
type ProgressLine struct {
	To    io.Writer
	mu    sync.Mutex
	began time.Time
	shown bool
}

const progressWidth = 70

// Show replaces the line. It shows nothing in the first half second, so a quick run does not flicker.
func (p *ProgressLine) Show(doing string) {
	const quick = 500 * time.Millisecond
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.began.IsZero() {
		p.began = time.Now()
	}
	if time.Since(p.began) > quick {
		p.shown = true
		_, _ = fmt.Fprintf(p.To, "\r%-*.*s", progressWidth, progressWidth, plain.Line(doing))
	}
}

// Clear erases the line.
func (p *ProgressLine) Clear() {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.shown {
		_, _ = fmt.Fprintf(p.To, "\r%*s\r", progressWidth, "")
	}
	p.began, p.shown = time.Time{}, false
}
