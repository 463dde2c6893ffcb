package lsp

import (
	"context"
	"strings"
	"time"

	"go.lsp.dev/protocol"

	"github.com/trestle18xx/trestle/internal/isolate"
	"github.com/trestle18xx/trestle/interp"
)

type hintQuery struct {
	isolate.Place
	Name   string
	Offset int
}

var hintJob = isolate.Job[hintQuery, interp.Hints]{Name: "hints", Work: func(q hintQuery, answer func(interp.Hints)) {
	answer(q.Library().Hints(q.Folder(), q.Name, string(q.Unsaved[q.Name]), q.Offset))
}}

func init() { hintJob.Serve() }

// hintCaps are tight in time, because someone is waiting.
var hintCaps = isolate.Caps{Time: 5 * time.Second}

// hintRequest is a hover or a completion whose child process is running.
type hintRequest struct {
	document *document
	hover    bool
	// done is closed when the fields below are set.
	done      chan struct{}
	hints     interp.Hints
	cancelled bool
}

// startHints starts to find the hints at a position, and cancels the previous request. The lock is held.
func (s *server) startHints(ctx context.Context, d *document, at protocol.Position, hover bool) *hintRequest {
	path := pathOf(d.uri)
	options := s.options(path)
	q := hintQuery{Offset: d.offset(at)}
	q.Place, q.Name = options.PlaceOf(path)
	run, stop := context.WithCancel(ctx)
	s.stopHints()
	s.stopHints = stop
	r := &hintRequest{document: d, hover: hover, done: make(chan struct{})}
	s.work.Go(func() {
		defer close(r.done)
		defer stop()
		if !options.Foreign(path) {
			// A file that runs past a cap has no hints, and its diagnostic says why.
			err := hintJob.Run(run, hintCaps, q, func(h interp.Hints) { r.hints = h })
			r.cancelled = err != nil && run.Err() != nil
		}
	})
	return r
}

// wait gives the reply.
func (r *hintRequest) wait() (any, error) {
	<-r.done
	switch {
	case r.cancelled:
		return nil, protocol.ErrRequestCancelled
	case r.hover:
		return r.document.hover(r.hints), nil
	}
	return r.document.completion(r.hints), nil
}

func (d *document) rangeOf(h interp.Hints) protocol.Range {
	return protocol.Range{Start: d.position(h.Start), End: d.position(h.End)}
}

// hover is plain text, since the sentences are a title's own and may hold anything.
func (d *document) hover(h interp.Hints) *protocol.Hover {
	var parts []string
	for _, c := range h.Choices {
		if c.Name == d.text[h.Start:h.End] && c.Detail != "" {
			parts = append(parts, strings.TrimSpace(c.Detail+"\n"+c.Doc))
		}
	}
	if parts == nil {
		return nil
	}
	word := d.rangeOf(h)
	text := &protocol.MarkupContent{Kind: protocol.MarkupKindPlainText, Value: strings.Join(parts, "\n\n")}
	return &protocol.Hover{Range: &word, Contents: text}
}

var kinds = map[string]protocol.CompletionItemKind{
	"key": protocol.CompletionItemKindProperty, "variable": protocol.CompletionItemKindVariable,
	"field": protocol.CompletionItemKindField, "function": protocol.CompletionItemKindFunction,
	"id": protocol.CompletionItemKindEnumMember,
}

func (d *document) completion(h interp.Hints) protocol.CompletionList {
	list, word := protocol.CompletionList{Items: []protocol.CompletionItem{}}, d.rangeOf(h)
	for _, c := range h.Choices {
		item := protocol.CompletionItem{
			Label: c.Name, Kind: kinds[c.Kind], Documentation: protocol.String(c.Doc),
			TextEdit: &protocol.TextEdit{Range: word, NewText: c.Name},
		}
		if c.Detail != "" {
			item.Detail.Set(c.Detail)
		}
		list.Items = append(list.Items, item)
	}
	return list
}
