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

func bundleList(all []Bundle) value.Value {
	items := make([]value.Value, len(all))
	for i := range all {
		items[i] = &all[i]
	}
	return value.NewList(items)
}

func (w *World) singles(holder, company int) value.Value {
	var all []Bundle
	for _, cert := range w.charter(company).Certificates {
		if int(cert.Holder) != holder || cert.Percent < 0 {
			continue
		}
		single := Bundle{Company: company, Holder: holder}
		single.Add(cert)
		if !slices.ContainsFunc(all, func(b Bundle) bool { return single.like(&b) }) {
			all = append(all, single)
		}
	}
	return bundleList(all)
}

func (w *World) bundles(holder, company int) value.Value {
	c := w.charter(company)
	var buffer [component.MaxCertificates]state.Certificate
	held := buffer[:0]
	for _, cert := range c.Certificates {
		if int(cert.Holder) == holder && !cert.Reserved && cert.Percent > 0 {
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
	all := make([]Bundle, 0, len(held)+min(len(held), 1))
	sofar := Bundle{Company: company, Holder: holder}
	for _, cert := range held {
		before := sofar.Whole
		sofar.Add(cert)
		for cert.Number == 0 && before+int(c.Share) < sofar.Whole {
			before += int(c.Share)
			all = append(all, sofar)
			all[len(all)-1].Percent = before
		}
		all = append(all, sofar)
	}
	return bundleList(all)
}

func (w *World) combinations(holder, company int) value.Value {
	all := []*Bundle{{Company: company, Holder: holder}}
	for _, cert := range w.charter(company).Certificates {
		if int(cert.Holder) != holder || cert.Reserved || cert.Percent < 0 {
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
	list := w.newList()
	for _, b := range all[1:] {
		list.Add(b)
	}
	return list.List()
}
