package builtin

import (
	"slices"

	"github.com/trestle18xx/trestle/interp/internal/game/component"
	"github.com/trestle18xx/trestle/interp/internal/game/state"
	"github.com/trestle18xx/trestle/interp/internal/lang/value"
)

// Certificate finds a company's certificate by its number.
func (w *World) Certificate(company, number int) (state.Certificate, bool) {
	c := w.charter(company)
	at := c.Find(number)
	if at < 0 {
		return state.Certificate{}, false
	}
	return c.Certificates[at], true
}

func (w *World) certificate(v value.Value) state.Certificate {
	cert, ok := w.Certificate(component.SplitCertificate(Index(v)))
	if !ok {
		value.Failf("%s no longer exists", w.Describe(v))
	}
	return cert
}

func bundleField(signature, doc string, f func(w *World, b *Bundle) value.Value) Query {
	return ask("Bundle."+signature, doc, func(w *World, a []value.Value) value.Value { return f(w, object[*Bundle](a[0])) })
}

func certificateField(signature, doc string, f func(c state.Certificate) value.Value) Query {
	return ask("Certificate."+signature, doc, func(w *World, a []value.Value) value.Value { return f(w.certificate(a[0])) })
}

var shareQueries = []Query{
	ask("Entity.percent(company: Company): int", "The percentage of a company that it holds, less its shorts.",
		func(w *World, a []value.Value) value.Value {
			return value.Int(w.charterOf(a[1]).Percent(Index(a[0])))
		}),
	ask("Entity.holding(company: Company): list(Certificate)", "Its certificates of a company, in order of arrival.",
		func(w *World, a []value.Value) value.Value {
			holder := Index(a[0])
			list := w.newList()
			for _, cert := range w.charterOf(a[1]).Certificates {
				if int(cert.Holder) == holder {
					list.Add(component.CertificateRef(Index(a[1]), int(cert.Number)))
				}
			}
			return list.List()
		}),
	ask("Entity.certificate_count(company: Company): int", "How many certificates of a company it holds, other than shorts.",
		func(w *World, a []value.Value) value.Value {
			holder, n := Index(a[0]), 0
			for _, cert := range w.charterOf(a[1]).Certificates {
				if int(cert.Holder) == holder && cert.Percent > 0 {
					n++
				}
			}
			return value.Int(n)
		}),
	ask("Entity.holdings: list(Company)", "The companies of which it holds a certificate, in title order.",
		func(w *World, a []value.Value) value.Value {
			holder := Index(a[0])
			list := w.newList()
			for i := range w.State.Charters {
				if slices.ContainsFunc(w.State.Charters[i].Certificates,
					func(c state.Certificate) bool { return int(c.Holder) == holder }) {
					list.Add(value.Entity.Of(w.Title.Companies.From + i))
				}
			}
			return list.List()
		}),
	ask("Entity.singles(company: Company): list(Bundle)", "A bundle of one certificate for each sort that it holds of a company.",
		func(w *World, a []value.Value) value.Value {
			return w.singles(Index(a[0]), w.inRole(a[1], component.RoleCompany))
		}),
	ask("Entity.bundles(company: Company): list(Bundle)",
		"A bundle of each size that its unreserved certificates of a company make, smallest first. "+
			"The president's comes last, and may be split.",
		func(w *World, a []value.Value) value.Value {
			return w.bundles(Index(a[0]), w.inRole(a[1], component.RoleCompany))
		}),
	ask("Entity.combinations(company: Company): list(Bundle)",
		"A bundle for each different choice among its unreserved certificates of a company, smallest first. "+
			"The president's is like any other, and is never split.",
		func(w *World, a []value.Value) value.Value {
			return w.combinations(Index(a[0]), w.inRole(a[1], component.RoleCompany))
		}),
	ask("Company.certificates: list(Certificate)", "All a company's certificates, in number order.",
		func(w *World, a []value.Value) value.Value {
			list := w.newList()
			for _, cert := range w.charterOf(a[0]).Certificates {
				list.Add(component.CertificateRef(Index(a[0]), int(cert.Number)))
			}
			slices.SortFunc(list.items, func(x, y value.Value) int { return value.Index(x) - value.Index(y) })
			return list.List()
		}),
	ask("Company.president_certificate: Certificate", "A company's certificate 0, or none for a minor.",
		func(w *World, a []value.Value) value.Value {
			if w.charterOf(a[0]).Find(0) < 0 {
				return value.Certificate.Of(value.None)
			}
			return component.CertificateRef(Index(a[0]), 0)
		}),
	ask("Company.share: int", "The percentage of one share, or 100 for a minor.",
		func(w *World, a []value.Value) value.Value { return value.Int(int(w.charterOf(a[0]).Share)) }),
	ask("Company.shares: int", "How many shares make up a company, or 0 for a minor.", func(w *World, a []value.Value) value.Value {
		if c := w.charterOf(a[0]); len(c.Certificates) > 0 {
			return value.Int(100 / int(c.Share))
		}
		return value.Int(0)
	}),
	ask("Certificate.company: Company", "The company that it is a part of.", func(_ *World, a []value.Value) value.Value {
		company, _ := component.SplitCertificate(Index(a[0]))
		return value.Entity.Of(company)
	}),
	certificateField("holder: Entity", "Who holds it.", func(c state.Certificate) value.Value { return value.Entity.Of(int(c.Holder)) }),
	certificateField("percent: int", "Its percentage, which for a short is below 0.",
		func(c state.Certificate) value.Value { return value.Int(int(c.Percent)) }),
	certificateField("number: int", "Its number. The president's is 0.",
		func(c state.Certificate) value.Value { return value.Int(int(c.Number)) }),
	certificateField("reserved: bool", "Whether it is kept from sale.",
		func(c state.Certificate) value.Value { return value.Bool(c.Reserved) }),
	bundleField("company: Company", "The company of its certificates.",
		func(_ *World, b *Bundle) value.Value { return value.Entity.Of(b.Company) }),
	bundleField("holder: Entity", "Who held them when it was made.",
		func(_ *World, b *Bundle) value.Value { return value.Entity.Of(b.Holder) }),
	bundleField("percent: int", "The percentage that changes hands.",
		func(_ *World, b *Bundle) value.Value { return value.Int(b.Percent) }),
	bundleField("shares: int", "That percentage in whole shares.", func(w *World, b *Bundle) value.Value {
		return value.Int(b.Percent / int(w.charter(b.Company).Share))
	}),
	bundleField("kept: int", "How many shares of a split president's certificate are not sold.", func(w *World, b *Bundle) value.Value {
		return value.Int((b.Whole - b.Percent) / int(w.charter(b.Company).Share))
	}),
	bundleField("president: bool", "Whether it has the president's certificate.",
		func(_ *World, b *Bundle) value.Value { return value.Bool(b.President) }),
	bundleField("reserved: bool", "Whether it has a reserved certificate.",
		func(_ *World, b *Bundle) value.Value { return value.Bool(b.Reserved) }),
	bundleField("certificates: list(Certificate)", "Its certificates, in the order named.", func(w *World, b *Bundle) value.Value {
		list := w.newList()
		for _, number := range b.Numbers() {
			list.Add(component.CertificateRef(b.Company, int(number)))
		}
		return list.List()
	}),
}
