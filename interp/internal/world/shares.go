package world

import (
	"slices"

	"github.com/google/cel-go/common/types/ref"

	"github.com/trestle18xx/trestle/interp/internal/state"
	"github.com/trestle18xx/trestle/interp/internal/title"
	"github.com/trestle18xx/trestle/interp/internal/value"
)

// Bundle is certificates of one company, with one holder, that are bought or sold together.
type Bundle struct {
	value.Opaque
	Company, Holder int
	// Percent is less than Whole when only part of the president's certificate is sold.
	Percent, Whole      int
	President, Reserved bool

	count   uint8
	numbers [title.MaxCertificates]uint8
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
	cert, ok := w.Certificate(title.SplitCertificate(Index(v)))
	if !ok {
		value.Failf("%s no longer exists", w.Describe(v))
	}
	return cert
}

func (w *World) singles(holder, company int) value.Value {
	for _, cert := range w.charter(company).All() {
		if int(cert.Holder) == holder && !slices.ContainsFunc(w.scratch, func(v value.Value) bool {
			b := v.(*Bundle)
			return b.Whole == int(cert.Percent) && b.President == (cert.Number == 0) && b.Reserved == cert.Reserved
		}) {
			b := &Bundle{Company: company, Holder: holder}
			b.Add(cert)
			w.add(b)
		}
	}
	return w.gathered()
}

func (w *World) bundles(holder, company int) value.Value {
	c := w.charter(company)
	var room [title.MaxCertificates]state.Certificate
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
	all := make([]Bundle, 0, len(held))
	sofar := Bundle{Company: company, Holder: holder}
	for _, cert := range held {
		before := sofar.Whole
		sofar.Add(cert)
		for share := c.Share(); cert.Number == 0 && before+share < sofar.Whole; {
			before += share
			all = append(all, sofar)
			all[len(all)-1].Percent = before
		}
		all = append(all, sofar)
	}
	for i := range all {
		w.add(&all[i])
	}
	return w.gathered()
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

func bundleField(signature, doc string, f func(w *World, b *Bundle) value.Value) Query {
	return ask("Bundle."+signature, doc, func(w *World, a []value.Value) value.Value { return f(w, object[*Bundle](a[0])) })
}

func certificateField(signature, doc string, f func(c state.Certificate) value.Value) Query {
	return ask("Certificate."+signature, doc, func(w *World, a []value.Value) value.Value { return f(w.certificate(a[0])) })
}

var shareQueries = []Query{
	ask("Entity.percent(company: Company): int", "The percentage of a company that it holds.", func(w *World, a []value.Value) value.Value {
		return value.Int(w.charterOf(a[1]).Percent(Index(a[0])))
	}).ofAssets(),
	ask("Entity.holding(company: Company): list(Certificate)", "Its certificates of a company, in order of arrival.",
		func(w *World, a []value.Value) value.Value {
			holder := Index(a[0])
			for _, cert := range w.charterOf(a[1]).All() {
				if int(cert.Holder) == holder {
					w.add(title.CertificateRef(Index(a[1]), int(cert.Number)))
				}
			}
			return w.gathered()
		}).ofAssets(),
	ask("Entity.certificate_count(company: Company): int", "How many certificates of a company it holds.", func(w *World, a []value.Value) value.Value {
		holder, n := Index(a[0]), 0
		for _, cert := range w.charterOf(a[1]).All() {
			if int(cert.Holder) == holder {
				n++
			}
		}
		return value.Int(n)
	}).ofAssets(),
	ask("Entity.holdings: list(Company)", "The companies of which it holds a certificate, in title order.", func(w *World, a []value.Value) value.Value {
		holder := Index(a[0])
		for i := range w.State.Charters {
			if w.State.Charters[i].Percent(holder) > 0 {
				w.add(value.Entity.Of(w.Title.Companies.From + i))
			}
		}
		return w.gathered()
	}).ofAssets(),
	ask("Entity.singles(company: Company): list(Bundle)", "A bundle of one certificate for each sort that it holds of a company.",
		func(w *World, a []value.Value) value.Value {
			return w.singles(Index(a[0]), w.inRole(a[1], title.RoleCompany))
		}).ofAssets(),
	ask("Entity.bundles(company: Company): list(Bundle)",
		"A bundle of each size that its unreserved certificates of a company make, smallest first. The president's comes last, and may be split.",
		func(w *World, a []value.Value) value.Value {
			return w.bundles(Index(a[0]), w.inRole(a[1], title.RoleCompany))
		}).ofAssets(),
	ask("Entity.combinations(company: Company): list(Bundle)",
		"A bundle for each different choice among its unreserved certificates of a company, smallest first. The president's is like any other, and is never split.",
		func(w *World, a []value.Value) value.Value {
			return w.combinations(Index(a[0]), w.inRole(a[1], title.RoleCompany))
		}).ofAssets(),
	ask("Company.certificates: list(Certificate)", "All a company's certificates, in number order.", func(w *World, a []value.Value) value.Value {
		first := value.Index(title.CertificateRef(Index(a[0]), 0))
		return span(value.Certificate, first, first+int(w.charterOf(a[0]).Issued))
	}),
	ask("Company.president_certificate: Certificate", "A company's certificate 0, or none for a minor.", func(w *World, a []value.Value) value.Value {
		if w.charterOf(a[0]).Issued == 0 {
			return value.Certificate.Of(value.None)
		}
		return title.CertificateRef(Index(a[0]), 0)
	}),
	ask("Company.share: int", "The percentage of a company's smallest certificate, or 100 for a minor.", func(w *World, a []value.Value) value.Value {
		return value.Int(w.charterOf(a[0]).Share())
	}),
	ask("Company.shares: int", "How many shares make up a company, or 0 for a minor.", func(w *World, a []value.Value) value.Value {
		if c := w.charterOf(a[0]); c.Issued > 0 {
			return value.Int(100 / c.Share())
		}
		return value.Int(0)
	}),
	ask("Certificate.company: Company", "The company that it is a part of.", func(_ *World, a []value.Value) value.Value {
		company, _ := title.SplitCertificate(Index(a[0]))
		return value.Entity.Of(company)
	}),
	certificateField("holder: Entity", "Who holds it.", func(c state.Certificate) value.Value { return value.Entity.Of(int(c.Holder)) }).and(partShares),
	certificateField("percent: int", "Its percentage.", func(c state.Certificate) value.Value { return value.Int(int(c.Percent)) }),
	certificateField("number: int", "Its number. The president's is 0.", func(c state.Certificate) value.Value { return value.Int(int(c.Number)) }),
	certificateField("reserved: bool", "Whether it is kept from sale.", func(c state.Certificate) value.Value { return value.Bool(c.Reserved) }).and(partShares),
	bundleField("company: Company", "The company of its certificates.", func(_ *World, b *Bundle) value.Value { return value.Entity.Of(b.Company) }),
	bundleField("holder: Entity", "Who held them when it was made.", func(_ *World, b *Bundle) value.Value { return value.Entity.Of(b.Holder) }),
	bundleField("percent: int", "The percentage that changes hands.", func(_ *World, b *Bundle) value.Value { return value.Int(b.Percent) }),
	bundleField("shares: int", "That percentage in shares.", func(w *World, b *Bundle) value.Value {
		return value.Int(b.Percent / w.charter(b.Company).Share())
	}),
	bundleField("kept: int", "How many shares of a split president's certificate are not sold.", func(w *World, b *Bundle) value.Value {
		return value.Int((b.Whole - b.Percent) / w.charter(b.Company).Share())
	}),
	bundleField("president: bool", "Whether it has the president's certificate.", func(_ *World, b *Bundle) value.Value { return value.Bool(b.President) }),
	bundleField("reserved: bool", "Whether it has a reserved certificate.", func(_ *World, b *Bundle) value.Value { return value.Bool(b.Reserved) }),
	bundleField("certificates: list(Certificate)", "Its certificates, in the order named.", func(w *World, b *Bundle) value.Value {
		for _, number := range b.Numbers() {
			w.add(title.CertificateRef(b.Company, int(number)))
		}
		return w.gathered()
	}),
}
