package component

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/trestle18xx/trestle/interp/internal/lang/value"
)

func TestDirectoryFindsExactlyItsNames(t *testing.T) {
	var d directory
	assert.Nil(t, d.find("A1"))
	names := []string{"", "Zürich", "é", "NYNH", "NYNH&H"}
	for i := range MaxHexes {
		names = append(names, fmt.Sprintf("%c%d", 'A'+i%26, i/26))
	}
	for i, name := range names {
		d.add(name, value.Hex.Of(i))
		d.add(name, value.Hex.Of(0))
	}
	for i, name := range names {
		assert.Equal(t, value.Hex.Of(i), d.find(name), name)
	}
	for _, name := range []string{"a1", "A01", "A1 ", "\x00A1", "A1\x00", "XNYNH", "NYN"} {
		assert.Nil(t, d.find(name), name)
	}
}
