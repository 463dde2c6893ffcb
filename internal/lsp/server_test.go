package lsp

import (
	"fmt"
	"net"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.lsp.dev/jsonrpc2"
	"go.lsp.dev/protocol"
)

func TestDiagnosticsKeepTheEditorsSpellingOfAURI(t *testing.T) {
	near, far := net.Pipe()
	done := make(chan error)
	go func() { done <- Serve(t.Context(), far, far, nil, "") }()
	editor := jsonrpc2.NewStream(near)
	exchange := func(m jsonrpc2.Message) jsonrpc2.Message {
		_, err := editor.Write(t.Context(), m)
		require.NoError(t, err)
		reply, _, err := editor.Read(t.Context())
		require.NoError(t, err)
		return reply
	}
	exchange(jsonrpc2.NewCall(jsonrpc2.NewNumberID(1), protocol.MethodInitialize, []byte("{}")))
	spelling := "file://" + filepath.ToSlash(t.TempDir()) + "/a@é.cue"
	opened := fmt.Appendf(nil, `{"textDocument": {"uri": %q, "languageId": "cue", "version": 1, "text": "titles: {"}}`, spelling)
	published, err := jsonrpc2.EncodeMessage(exchange(jsonrpc2.NewNotification(protocol.MethodTextDocumentDidOpen, opened)))
	require.NoError(t, err)
	assert.Contains(t, string(published), spelling)

	changed := fmt.Appendf(nil, `{"textDocument": {"uri": %q, "version": 2}, "contentChanges": [{"text": "titles: [",
		"range": {"start": {"line": 0, "character": 0}, "end": {"line": 0, "character": 0}}}]}`, spelling)
	published, err = jsonrpc2.EncodeMessage(exchange(jsonrpc2.NewNotification(protocol.MethodTextDocumentDidChange, changed)))
	require.NoError(t, err)
	assert.Contains(t, string(published), `"version":2`, "a whole text may come with a range")
	require.NoError(t, near.Close())
	assert.ErrorIs(t, <-done, ErrAbrupt)
}
