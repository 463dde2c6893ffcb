package builtin

import "github.com/trestle18xx/trestle/interp/internal/lang/value"

// Predictions pairs each yes or no that predict gives for a lay with what a full trace finds.
func (w *World) Predictions(network, lay value.Value) (predicted, traced []bool) {
	l := object[*Lay](lay)
	pieces := l.Added() | revalued(l)
	for _, o := range object[*Network](network).origins {
		if known := w.predict(o, l, pieces); known != maybe {
			predicted, traced = append(predicted, known == yes), append(traced, w.follows(o, l, pieces))
		}
	}
	return predicted, traced
}
