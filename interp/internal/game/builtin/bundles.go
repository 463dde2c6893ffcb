package builtin

import (
	"slices"

	"github.com/google/cel-go/common/types/ref"

	"github.com/trestle18xx/trestle/interp/internal/game/component"
	"github.com/trestle18xx/trestle/interp/internal/game/state"
	"github.com/trestle18xx/trestle/interp/internal/lang/value"
)

// Bundle is certificates of one company, with one holder, that are bought or sold together.
type Bundle struct {
	value.Opaque
	Company, Holder int
	// Percent is less than Whole when only part of the president's certificate is sold.
	Percent, Whole      int
	President, Reserved bool

	count   uint8
	numbers [component.MaxCertificates]uint8
}

// Type implements ref.Val.
func (*Bundle) Type() ref.Type { return value.BundleType }

// Equal implements ref.Val. Bundles are equal if they differ only in which of several like
// certificates they name.
func (b *Bundle) Equal(other value.Value) value.Value {
	o, ok := other.(*Bundle)
	return value.Bool(ok && b.like(o))
}

func (b *Bundle) like(o *Bundle) bool {
	return b.Company == o.Company && b.Holder == o.Holder && b.Percent == o.Percent &&
		b.Whole == o.Whole && b.President == o.President && b.Reserved == o.Reserved && b.count == o.count
}

// Numbers lists its certificates.
func (b *Bundle) Numbers() []uint8 { return b.numbers[:b.count] }

// Add puts another certificate in the bundle.
func (b *Bundle) Add(cert state.Certificate) {
	b.numbers[b.count] = cert.Number
	b.count++
	b.Whole += int(cert.Percent)
	b.Percent = b.Whole
	b.President, b.Reserved = b.President || cert.Number == 0, b.Reserved || cert.Reserved
}

// bundleLists makes lists of bundles. Most of a holder's stay the same from turn to turn, so it
// hands out an earlier one again where it can.
type bundleLists struct {
	made   []Bundle
	recent *[1 << recentBundleBits]*value.List
}

const recentBundleBits = 8

// take lists the bundles that have been made.
func (l *bundleLists) take() *value.List {
	made := l.made
	if l.made = made[:0]; len(made) == 0 {
		return value.Empty
	}
	if l.recent == nil {
		l.recent = new([1 << recentBundleBits]*value.List)
	}
	kept := &l.recent[uint32(made[0].Holder<<16|made[0].Company<<6|len(made))*0x9e3779b1>>(32-recentBundleBits)]
	if *kept == nil || !slices.EqualFunc((*kept).Items, made, func(v value.Value, b Bundle) bool { return *v.(*Bundle) == b }) {
		own, items := slices.Clone(made), make([]value.Value, len(made))
		for i := range own {
			items[i] = &own[i]
		}
		*kept = value.NewList(items)
	}
	return *kept
}

func (w *World) singles(holder, company int) value.Value {
	l := &w.bundleLists
	for _, cert := range w.charter(company).All() {
		if int(cert.Holder) == holder && !slices.ContainsFunc(l.made, func(b Bundle) bool {
			return b.Whole == int(cert.Percent) && b.President == (cert.Number == 0) && b.Reserved == cert.Reserved
		}) {
			l.made = append(l.made, Bundle{Company: company, Holder: holder})
			l.made[len(l.made)-1].Add(cert)
		}
	}
	return l.take()
}

func (w *World) bundles(holder, company int) value.Value {
	c := w.charter(company)
	var room [component.MaxCertificates]state.Certificate
	held := room[:0]
	for _, cert := range c.All() {
		if int(cert.Holder) == holder && !cert.Reserved {
			held = append(held, cert)
		}
	}
	rank := func(cert state.Certificate) int {
		if cert.Number == 0 {
			return 101
		}
		return int(cert.Percent)
	}
	slices.SortStableFunc(held, func(a, b state.Certificate) int { return rank(a) - rank(b) })
	all := w.bundleLists.made
	sofar := Bundle{Company: company, Holder: holder}
	for _, cert := range held {
		before := sofar.Whole
		sofar.Add(cert)
		for cert.Number == 0 && before+c.Share() < sofar.Whole {
			before += c.Share()
			all = append(all, sofar)
			all[len(all)-1].Percent = before
		}
		all = append(all, sofar)
	}
	w.bundleLists.made = all
	return w.bundleLists.take()
}

func (w *World) combinations(holder, company int) value.Value {
	all := []*Bundle{{Company: company, Holder: holder}}
	for _, cert := range w.charter(company).All() {
		if int(cert.Holder) != holder || cert.Reserved {
			continue
		}
		for _, smaller := range all {
			grown := *smaller
			grown.Add(cert)
			if !slices.ContainsFunc(all, grown.like) {
				all = append(all, &grown)
			}
		}
	}
	slices.SortStableFunc(all, func(a, b *Bundle) int { return a.Percent - b.Percent })
	for _, b := range all[1:] {
		w.add(b)
	}
	return w.gathered()
}
