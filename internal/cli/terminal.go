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

func isTerminal(w io.Writer) bool {
	file, ok := w.(*os.File)
	return ok && term.IsTerminal(int(file.Fd())) && os.Getenv("TERM") != "dumb"
}

// progressLine is a line of a terminal that says what a long run is doing. It uses no escape codes.
type progressLine struct {
	to    io.Writer
	mu    sync.Mutex
	began time.Time
	shown bool
}

const progressWidth = 70

func (p *progressLine) show(doing string) {
	const quick = 500 * time.Millisecond
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.began.IsZero() {
		p.began = time.Now()
	}
	if time.Since(p.began) > quick {
		p.shown = true
		_, _ = fmt.Fprintf(p.to, "\r%-*.*s", progressWidth, progressWidth, plain.Line(doing))
	}
}

func (p *progressLine) clear() {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.shown {
		_, _ = fmt.Fprintf(p.to, "\r%*s\r", progressWidth, "")
	}
	p.began, p.shown = time.Time{}, false
}
