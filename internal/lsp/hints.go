package lsp

import (
	"context"
	"strings"
	"time"

	"go.lsp.dev/jsonrpc2"
	"go.lsp.dev/protocol"

	"github.com/trestle18xx/trestle/internal/isolate"
	"github.com/trestle18xx/trestle/interp"
)

type question struct {
	isolate.Place
	Name   string
	Offset int
}

var hintJob = isolate.Job[question, interp.Hints]{Name: "hints", Work: func(q question, answer func(interp.Hints)) {
	answer(q.Library().Hints(q.Folder(), q.Name, string(q.Unsaved[q.Name]), q.Offset))
}}

func init() { hintJob.Serve() }

// hintCaps are tight in time, because someone is waiting.
var hintCaps = isolate.Caps{Time: 5 * time.Second}

// answer replies to a hover or a completion when its hints are ready. It cancels the one before.
func (s *server) answer(ctx context.Context, reply jsonrpc2.Replier, method string, p protocol.TextDocumentPositionParams) {
	path := pathOf(p.TextDocument.URI)
	d := s.open[path]
	if d == nil {
		_ = reply(ctx, nil, nil) // a broken connection ends the server
		return
	}
	q := question{Offset: d.offset(p.Position)}
	options := s.options(path)
	q.Place, q.Name = options.PlaceOf(path)
	run, stop := context.WithCancel(ctx)
	s.stopHints()
	s.stopHints = stop
	s.work.Go(func() {
		defer stop()
		var hints interp.Hints
		var err error
		if !options.Foreign(path) {
			err = hintJob.Run(run, hintCaps, q, func(h interp.Hints) { hints = h })
		}
		switch {
		case err != nil && run.Err() != nil:
			_ = reply(ctx, nil, protocol.ErrRequestCancelled)
		case method == protocol.MethodTextDocumentHover: // a runaway has no hints, and its diagnostic says why
			_ = reply(ctx, d.hover(hints), nil)
		default:
			_ = reply(ctx, d.completion(hints), nil)
		}
	})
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
	return &protocol.Hover{Range: &word, Contents: protocol.MarkupContent{Kind: protocol.PlainText, Value: strings.Join(parts, "\n\n")}}
}

var kinds = map[string]protocol.CompletionItemKind{
	"key": protocol.CompletionItemKindProperty, "variable": protocol.CompletionItemKindVariable, "field": protocol.CompletionItemKindField,
	"function": protocol.CompletionItemKindFunction, "id": protocol.CompletionItemKindEnumMember,
}

func (d *document) completion(h interp.Hints) protocol.CompletionList {
	list, word := protocol.CompletionList{Items: []protocol.CompletionItem{}}, d.rangeOf(h)
	for _, c := range h.Choices {
		list.Items = append(list.Items, protocol.CompletionItem{
			Label: c.Name, Kind: kinds[c.Kind], Detail: c.Detail, Documentation: c.Doc, TextEdit: &protocol.TextEdit{Range: word, NewText: c.Name},
		})
	}
	return list
}
