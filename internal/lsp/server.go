// Package lsp is the language server: diagnostics, hover and completion for title files, scenario
// files and packs.
//
// It holds the text of open files and evaluates nothing itself. Each check and each request for
// hints runs in a child process, which newer text cancels, so no file can hang it.
package lsp

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"io"
	"sync"

	"go.lsp.dev/jsonrpc2"
	"go.lsp.dev/protocol"

	"github.com/trestle18xx/trestle/internal/check"
)

// ErrAbrupt is the error for a client that left without a shutdown request.
var ErrAbrupt = errors.New("the editor left without asking the server to shut down")

type server struct {
	conn    jsonrpc2.Conn
	defs    []string
	version string
	exit    context.CancelFunc
	work    sync.WaitGroup
	wake    chan struct{}

	mu                    sync.Mutex
	initialized, shutDown bool
	open                  map[string]*document // by path
	// stale lists the open files that are to be checked, most urgent first.
	stale                []string
	stopCheck, stopHints context.CancelFunc
	// found holds, by the file whose check found them, the diagnostics of each file.
	found map[string]map[string][]protocol.Diagnostic
}

type pipes struct {
	io.Reader
	io.Writer
}

func (pipes) Close() error { return nil }

// codec encodes the protocol's union types. The library exports its own only with a dispatcher that
// runs notifications concurrently, and edits must be applied in order.
type codec struct{}

func (codec) Marshal(v any) ([]byte, error) { return protocol.Marshal(v) }

func (codec) Unmarshal(data []byte, v any) error { return protocol.Unmarshal(data, v) }

// Serve talks to one editor until it exits. Defs are further folders of titles.
func Serve(ctx context.Context, in io.Reader, out io.Writer, defs []string, version string) error {
	ctx, exit := context.WithCancel(ctx)
	s := &server{
		conn: jsonrpc2.NewConn(jsonrpc2.NewStream(pipes{in, out}), jsonrpc2.WithCodec(codec{})),
		defs: defs, version: version, exit: exit,
		wake:      make(chan struct{}, 1),
		open:      map[string]*document{},
		found:     map[string]map[string][]protocol.Diagnostic{},
		stopCheck: func() {}, stopHints: func() {},
	}
	s.work.Go(func() { s.keepChecking(ctx) })
	s.conn.Go(ctx, s.handle)
	var err error
	select {
	case <-ctx.Done():
	case <-s.conn.Done():
		if ctx.Err() == nil {
			err = s.conn.Err()
		}
	}
	exit()
	s.work.Wait()
	s.mu.Lock()
	defer s.mu.Unlock()
	if err == nil && !s.shutDown {
		return ErrAbrupt
	}
	return err
}

// with decodes a message's parameters for a function.
func with[P any](request *jsonrpc2.Request, f func(P)) error {
	var params P
	// The request's bytes belong to the connection, and decoded strings may point into them.
	if err := protocol.Unmarshal(bytes.Clone(request.Params()), &params); err != nil {
		return jsonrpc2.Errorf(jsonrpc2.InvalidParams, "%s: %v", request.Method(), err)
	}
	f(params)
	return nil
}

// handle takes messages in order. A request for hints lets later ones pass while its child process runs.
func (s *server) handle(ctx context.Context, request *jsonrpc2.Request) (any, error) {
	result, err := s.dispatch(ctx, request)
	if !request.IsCall() {
		return nil, nil // a notification has no reply, and an error would close the connection
	}
	if pending, is := result.(*hintRequest); is && err == nil {
		jsonrpc2.Async(ctx)
		return pending.wait()
	}
	return result, err
}

func (s *server) dispatch(ctx context.Context, request *jsonrpc2.Request) (result any, err error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	ctx = jsonrpc2.DetachContext(ctx)
	switch method := request.Method(); {
	case method == protocol.MethodExit:
		s.exit()
	case method == protocol.MethodInitialize:
		s.initialized = true
		result = s.capabilities()
	case !s.initialized:
		err = jsonrpc2.NewError(jsonrpc2.ServerNotInitialized, "the first request must be initialize")
	case s.shutDown:
		err = jsonrpc2.NewError(jsonrpc2.InvalidRequest, "the server has shut down")
	case method == protocol.MethodShutdown:
		s.shutDown = true
	case method == protocol.MethodTextDocumentHover || method == protocol.MethodTextDocumentCompletion:
		err = with(request, func(p protocol.TextDocumentPositionParams) {
			if d := s.open[pathOf(p.TextDocument.URI)]; d != nil {
				result = s.startHints(ctx, d, p.Position, method == protocol.MethodTextDocumentHover)
			}
		})
	default:
		err = s.synchronize(ctx, request)
	}
	return result, err
}

// synchronize handles the notifications by which the editor keeps the server's copies of files current.
func (s *server) synchronize(ctx context.Context, request *jsonrpc2.Request) error {
	switch request.Method() {
	case protocol.MethodTextDocumentDidOpen:
		return with(request, func(p protocol.DidOpenTextDocumentParams) {
			s.edit(document{p.TextDocument.URI, rawURI(request), p.TextDocument.Version, p.TextDocument.Text})
		})
	case protocol.MethodTextDocumentDidChange:
		return with(request, func(p protocol.DidChangeTextDocumentParams) {
			for _, change := range p.ContentChanges {
				s.edit(document{p.TextDocument.URI, rawURI(request), p.TextDocument.Version, wholeText(change)})
			}
		})
	case protocol.MethodTextDocumentDidSave:
		return with(request, func(p protocol.DidSaveTextDocumentParams) { s.changed(pathOf(p.TextDocument.URI)) })
	case protocol.MethodTextDocumentDidClose:
		return with(request, func(p protocol.DidCloseTextDocumentParams) { s.close(ctx, pathOf(p.TextDocument.URI)) })
	}
	return jsonrpc2.NewError(jsonrpc2.MethodNotFound, "the server has no method "+request.Method())
}

// wholeText is a document after a change. The server asks for whole documents, but some clients send an empty range with them.
func wholeText(change protocol.TextDocumentContentChangeEvent) string {
	switch change := change.(type) {
	case *protocol.TextDocumentContentChangeWholeDocument:
		return change.Text
	case *protocol.TextDocumentContentChangePartial:
		return change.Text
	}
	return ""
}

// rawURI is a message's document as the editor spelt it. The library would escape it in its own way.
func rawURI(request *jsonrpc2.Request) string {
	var params struct{ TextDocument struct{ URI string } }
	_ = json.Unmarshal(request.Params(), &params) // they have been decoded once already
	return params.TextDocument.URI
}

func (s *server) capabilities() protocol.InitializeResult {
	return protocol.InitializeResult{
		ServerInfo: protocol.ServerInfo{Name: "trestle", Version: protocol.NewOptional(s.version)},
		Capabilities: protocol.ServerCapabilities{
			TextDocumentSync: &protocol.TextDocumentSyncOptions{
				OpenClose: new(true), Change: new(protocol.TextDocumentSyncKindFull), Save: &protocol.SaveOptions{},
			},
			HoverProvider:      protocol.Boolean(true),
			CompletionProvider: &protocol.CompletionOptions{TriggerCharacters: []string{".", "'", `"`}},
		},
	}
}

// options has the open files' text in place of what is on disk.
func (s *server) options(path string) check.Options {
	o := check.Options{Paths: []string{path}, Defs: s.defs, Unsaved: map[string][]byte{}}
	for path, d := range s.open {
		o.Unsaved[path] = []byte(d.text)
	}
	return o
}
