package textfile

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestClean(t *testing.T) {
	for saved, want := range map[string]string{
		"é\n":                          "é\n",
		"\ufeffe\u0301\r\n":            "é\n",
		"a\rb\r\nc\n":                  "a\nb\nc\n",
		"\xff\xfe\xe9\x00\r\x00\n\x00": "é\n",
		"\xfe\xff\x00\xe9\x00\n":       "é\n",
		"written \ufffd":               "written \ufffd",
	} {
		text, err := Clean([]byte(saved))
		assert.NoError(t, err, "%q", saved)
		assert.Equal(t, want, string(text))
	}
}

func TestBadBytesAreNeverReplacedInSilence(t *testing.T) {
	for saved, want := range map[string]string{
		"a\nCaf\xe9\n":                  "line 2 has a broken character",
		"\ufeffCaf\xe9\n":               "line 1 has a broken character",
		"Caf\xc3":                       "cut short",
		"\xff\xfea\x00b":                "broken character",
		"\xff\xfea\x00\x00\xd8b\x00":    "broken character",
		"a\x00b\x00":                    "zero byte",
		"\xff\xfe\x00\x00a\x00\x00\x00": "zero byte",
		"\ufeff \n":                     "empty",
		"\n<html>":                      "web page",
	} {
		_, err := Clean([]byte(saved))
		assert.ErrorContains(t, err, want, "%q", saved)
	}
}
