package tests

import (
	"context"
	"io"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"
	"unicode/utf16"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.lsp.dev/jsonrpc2"
	"go.lsp.dev/protocol"
	"go.lsp.dev/uri"
)

// editor is a client of `trestle lsp`.
type editor struct {
	*testing.T
	ctx       context.Context
	dir       string
	server    *exec.Cmd
	conn      jsonrpc2.Conn
	published chan protocol.PublishDiagnosticsParams
	texts     map[string]string
	version   int32
}

// inbox collects the diagnostics that the server publishes.
type inbox struct {
	protocol.UnimplementedClient
	published chan protocol.PublishDiagnosticsParams
}

func (i inbox) PublishDiagnostics(_ context.Context, p *protocol.PublishDiagnosticsParams) error {
	i.published <- *p
	return nil
}

func startEditor(t *testing.T) *editor {
	t.Parallel()
	path := filepath.Join(built(t), "trestle")
	ctx, cancel := context.WithTimeout(t.Context(), 2*time.Minute)
	t.Cleanup(cancel)
	e := &editor{T: t, ctx: ctx, dir: filepath.Join(t.TempDir(), "my titles"), server: exec.CommandContext(ctx, path, "lsp"),
		published: make(chan protocol.PublishDiagnosticsParams, 100), texts: map[string]string{}}
	in, err := e.server.StdinPipe()
	require.NoError(t, err)
	out, err := e.server.StdoutPipe()
	require.NoError(t, err)
	require.NoError(t, e.server.Start())
	_, e.conn, _ = protocol.NewClient(ctx, inbox{published: e.published}, jsonrpc2.NewStream(struct {
		io.Reader
		io.WriteCloser
	}{out, in}))
	var hello protocol.InitializeResult
	_, err = e.conn.Call(ctx, protocol.MethodInitialize, protocol.InitializeParams{}, &hello)
	require.NoError(t, err)
	require.NotNil(t, hello.Capabilities.CompletionProvider)
	return e
}

func (e *editor) id(name string) protocol.TextDocumentIdentifier {
	return protocol.TextDocumentIdentifier{URI: uri.File(filepath.Join(e.dir, name))}
}

// set opens a file or changes its text, without saving it.
func (e *editor) set(name, text string) {
	_, open := e.texts[name]
	e.texts[name] = text
	e.version++
	if !open {
		require.NoError(e, e.conn.Notify(e.ctx, protocol.MethodTextDocumentDidOpen,
			protocol.DidOpenTextDocumentParams{TextDocument: protocol.TextDocumentItem{URI: e.id(name).URI, Version: e.version,
				Text: text}}))
		return
	}
	require.NoError(e, e.conn.Notify(e.ctx, protocol.MethodTextDocumentDidChange, protocol.DidChangeTextDocumentParams{
		TextDocument:   protocol.VersionedTextDocumentIdentifier{TextDocumentIdentifier: e.id(name), Version: e.version},
		ContentChanges: []protocol.TextDocumentContentChangeEvent{&protocol.TextDocumentContentChangeWholeDocument{Text: text}},
	}))
}

// check sets a file's text, and waits for the errors of that version.
func (e *editor) check(name, text string) (found []protocol.Diagnostic) {
	e.set(name, text)
	for {
		select {
		case <-e.ctx.Done():
			e.Fatal("no diagnostics came for", name)
		case p := <-e.published:
			if p.URI == e.id(name).URI && p.Version == protocol.NewOptional(e.version) {
				for _, d := range p.Diagnostics {
					if d.Severity == protocol.DiagnosticSeverityError {
						found = append(found, d)
					}
				}
				return found
			}
		}
	}
}

// at is the position where some text starts in a file.
func (e *editor) at(name, text string) protocol.TextDocumentPositionParams {
	before, _, found := strings.Cut(e.texts[name], text)
	require.True(e, found, text)
	line := before[strings.LastIndexByte(before, '\n')+1:]
	return protocol.TextDocumentPositionParams{TextDocument: e.id(name),
		Position: protocol.Position{Line: uint32(strings.Count(before, "\n")), Character: uint32(len(utf16.Encode([]rune(line))))}}
}

func (e *editor) hover(name, text string) string {
	var h protocol.Hover
	_, err := e.conn.Call(e.ctx, protocol.MethodTextDocumentHover, e.at(name, text), &h)
	require.NoError(e, err)
	require.IsType(e, &protocol.MarkupContent{}, h.Contents)
	return h.Contents.(*protocol.MarkupContent).Value
}

func (e *editor) quit() {
	_, err := e.conn.Call(e.ctx, protocol.MethodShutdown, nil, nil)
	require.NoError(e, err)
	require.NoError(e, e.conn.Notify(e.ctx, protocol.MethodExit, nil))
	assert.NoError(e, e.server.Wait())
}

func TestTheEditorSeesMistakesInUnsavedText(t *testing.T) {
	e := startEditor(t)
	defer e.quit()
	rule := "values: v: {says: \"🚂 Cafe\u0301.\", point: \"token_cost\", value: \"base + company.csah\"}"
	found := e.check("house.cue", strings.ReplaceAll(houseRules(rule), "\n", "\r\n"))
	require.Len(t, found, 1)
	assert.Contains(t, found[0].Message, `"cash"`)
	assert.Equal(t, e.at("house.cue", "csah").Position, found[0].Range.Start)
	assert.Empty(t, e.check("house.cue", houseRules("")))

	found = e.check("house.scenarios.cue", `scenarios: s: {title: "House", players: 3, script: [{expect: "A.cash": 801}]}`)
	require.Len(t, found, 1)
	assert.Contains(t, found[0].Message, "to be 801, but it is 800")

	e.set("house.cue", importLib+houseRules("packs: [lib.mine]"))
	found = e.check("lib/mine.cue", "package lib\nmine: {pack: \"mine\", says: \"Mine.\", "+rule+"}\n")
	require.Len(t, found, 1)
	assert.Equal(t, e.at("lib/mine.cue", "csah").Position, found[0].Range.Start)
}

func TestTheEditorGetsHoverAndCompletion(t *testing.T) {
	e := startEditor(t)
	defer e.quit()
	e.set("house.cue", houseRules(`values: v: {says: "🚂.", point: "token_cost", value: "float_percent(company) + company.ca"}`))
	assert.Contains(t, e.hover("house.cue", "oint:"), "The point.")
	assert.Contains(t, e.hover("house.cue", "percent("), "float_percent(company: Entity): int\nA corporation needs")
	var list protocol.CompletionList
	_, err := e.conn.Call(e.ctx, protocol.MethodTextDocumentCompletion, e.at("house.cue", `a"}`), &list)
	require.NoError(t, err)
	starts := map[string]protocol.Position{}
	for _, item := range list.Items {
		starts[item.Label] = item.TextEdit.(*protocol.TextEdit).Range.Start
	}
	assert.Equal(t, e.at("house.cue", `ca"}`).Position, starts["cash"])
	assert.NotContains(t, starts, "rotation")
}

func TestARunawayDoesNotHangTheEditor(t *testing.T) {
	e := startEditor(t)
	defer e.quit()
	e.set("house.cue", billion)
	assert.Contains(t, e.hover("house.cue", "extends"), "a title to start from")
	assert.Empty(t, e.check("house.cue", houseRules("")))
	found := e.check("house.cue", billion)
	require.Len(t, found, 1)
	assert.Equal(t, protocol.String("runaway"), found[0].Code)
}

func TestTheLanguageServerRefusesBadRequests(t *testing.T) {
	e := startEditor(t)
	_, err := e.conn.Call(e.ctx, "trestle/unheard", nil, nil)
	require.ErrorContains(t, err, "no method")
	require.NoError(t, e.conn.Notify(e.ctx, "trestle/unheard", nil))
	require.NoError(t, e.conn.Notify(e.ctx, protocol.MethodTextDocumentDidOpen, []int{1}))
	_, err = e.conn.Call(e.ctx, protocol.MethodTextDocumentHover, []int{1}, nil)
	require.ErrorContains(t, err, "textDocument/hover")
	require.NoError(t, e.conn.Notify(e.ctx, protocol.MethodExit, nil))
	assert.ErrorContains(t, e.server.Wait(), "exit status 1")
}
