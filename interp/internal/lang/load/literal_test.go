package load

import (
	"io/fs"
	"path"
	"strings"
	"testing"

	"cuelang.org/go/cue"
	"cuelang.org/go/cue/cuecontext"
	"github.com/stretchr/testify/require"

	"github.com/trestle18xx/trestle/interp/internal/diag"
)

// requireSameAsEvaluated converts a file with and without reading literals from its syntax.
func requireSameAsEvaluated(t *testing.T, text string) {
	t.Helper()
	const name = "file.cue"
	v := cuecontext.New().CompileString(text, cue.Filename(name))
	require.NoError(t, v.Validate(cue.Concrete(true)))
	quick := converter{report: &diag.Report{Sources: diag.Sources{name: text}}}
	slow := converter{report: &diag.Report{Sources: diag.Sources{name: text}}, noShortCut: true}
	require.Equal(t, slow.node(v, diag.Pos{}, 0), quick.node(v, diag.Pos{}, 0))
	require.Equal(t, slow.report.Err(), quick.report.Err())
}

func TestLiteralsAreReadAsCUEEvaluatesThem(t *testing.T) {
	for name, text := range map[string]string{
		"order":   `a: {z: 1, "b c": 2, m: {y: true, x: false}, n: o: p: [], q: {}}`,
		"numbers": `a: [0, -3, - 4], b: -0, c: 1_000, d: 2K, e: 0x10, f: +1, g: 2147483648, h: -2147483648, i: 1.5, j: null`,
		"strings": "a: [\"\\t\\u00e9\", #\"a\\b\"#, \"\"\"\n\tx\n\t y\n\t\"\"\"], b: 'x', c: #'x'#, d: \"\\(1)\"",
		"keys": `a: {_h: 1, x: 2}, b: {#d: 1, x: 2}, c: {o?: 1, x: 2}, d: {"_q": 1, "#r": 2},
			e: {("k"): 1}, f: {"e\u0301": 1}, g: {true: 1, if: 2}`,
		"repeated keys": `a: {x: p: 1, y: 2, "x": q: 3}`,
		"unified":       `a: {z: 1, y: [1]}, a: {b: 2}, c: {z: 1} & {b: 2}, d: a & {y: [int]}`,
		"patterns":      `a: [string]: {k: 1}, a: {x: {j: 2}}, b: {[string]: *1 | int, x: 2}, c: [...{k: 1}], c: [{j: 2}]`,
		"references":    `_t: {z: {y: 1}, x: [2]}, a: _t, b: [_t], c: {_t, w: 1}, d: _t.z, e: X={x: 1, y: X.x}`,
		"defaults":      `a: *{x: {z: 1, y: 2}} | {w: 1}, b: {x: 1} | {x: 2}, b: x: 2`,
		"comprehensions": `a: {for k in ["q", "p"] {(k): {z: 1, y: 2}}}, b: {if true {x: {z: 1}}, x: y: 2},
			c: {for k in [1, 2] {x: {z: 1, y: 2}}}, d: {if true {x: y: 1}}`,
		"open lists": `a: [1, ...], b: {x: 1, ...}, c: {x: 1 @note(a)}`,
	} {
		t.Run(name, func(t *testing.T) { requireSameAsEvaluated(t, text) })
	}
}

func TestBuiltInBoardsAndTilesAreReadAsCUEEvaluatesThem(t *testing.T) {
	names, err := fs.Glob(BuiltIn.FS, "boards/*.cue")
	require.NoError(t, err)
	for _, name := range append(names, "lib/tiles.cue") {
		t.Run(path.Base(name), func(t *testing.T) {
			text, err := BuiltIn.Text(name)
			require.NoError(t, err)
			if strings.Contains(name, "britain") { // those boards share a file of parts
				parts, err := BuiltIn.Text("boards/british_parts.cue")
				require.NoError(t, err)
				text += strings.Replace(parts, "package boards", "", 1)
			}
			requireSameAsEvaluated(t, text)
		})
	}
}
