package load

import (
	"errors"
	"fmt"
	"slices"

	"github.com/trestle18xx/trestle/interp/internal/diag"
	"github.com/trestle18xx/trestle/interp/internal/lang/def"
	"github.com/trestle18xx/trestle/interp/internal/lang/vet"
)

// Vet holds a Definition that was stored against the schema, as loading its file did.
func Vet(d *def.Definition) error {
	const language, mostPlayers = 1, 12
	switch {
	case d.Format > def.Format || d.Language > language:
		return fmt.Errorf("the title is stored in format %d and language %d, and this Trestle reads up to format %d and language %d",
			d.Format, d.Language, def.Format, language)
	case d.Format < 1 || d.Name == "" || d.MinPlayers < 1 || d.MinPlayers > d.MaxPlayers || d.MaxPlayers > mostPlayers:
		return errors.New("this is not a stored title: it lacks its format, name or player counts")
	}
	schema, err := vet.Load()
	if err != nil {
		return err
	}
	report := &diag.Report{}
	for _, layer := range d.Layers {
		if !whole(layer.Body) {
			return fmt.Errorf("the stored title's layer %q is damaged", layer.Name)
		}
		schema.Check("#Layer", def.Field{Key: layer.Name, Value: layer.Body}, report)
	}
	return report.Err()
}

func whole(n *def.Node) bool {
	return n != nil && !slices.ContainsFunc(n.Items, func(item *def.Node) bool { return !whole(item) }) &&
		!slices.ContainsFunc(n.Fields, func(f def.Field) bool { return !whole(f.Value) })
}
