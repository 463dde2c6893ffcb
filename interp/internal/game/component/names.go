package component

import (
	"maps"
	"slices"

	"github.com/trestle18xx/trestle/interp/internal/diag"
	"github.com/trestle18xx/trestle/interp/internal/lang/value"
)

// The domains in which components have names.
const (
	DomainCompany     = "company"
	DomainPrivate     = "private"
	DomainEntity      = "company or private"
	DomainCertificate = "certificate"
	DomainHex         = "hex"
	DomainTile        = "tile"
	DomainCell        = "market cell"
	DomainTrain       = "train"
	DomainPhase       = "phase"
)

// Lookup finds a component by name. Of a company and a private with one id, DomainEntity has the company.
func (t *Title) Lookup(domain, name string) (value.Value, bool) {
	v, ok := t.names[domain][name]
	return v, ok
}

// Domain gives the components of a domain by name, for looking up many. It must not be changed.
func (t *Title) Domain(domain string) map[string]value.Value { return t.names[domain] }

// Names lists a domain.
func (t *Title) Names(domain string) []string { return slices.Sorted(maps.Keys(t.names[domain])) }

// name does nothing if the name is taken.
func (b *builder) name(domain, name string, v value.Value) {
	if b.names[domain] == nil {
		b.names[domain] = map[string]value.Value{}
	}
	if b.names[domain][name] == nil {
		b.names[domain][name] = v
	}
}

// index resolves a name, which may be left out. An unknown one is reported, and gives value.None.
func (b *builder) index(domain string, name diag.Text) int {
	v, ok := b.Lookup(domain, name.S)
	if ok {
		return value.Index(v)
	}
	if name.Given() {
		b.report.Unknown(name, domain, b.Names(domain))
	}
	return value.None
}

// CertificateRef names a company's certificate by its number.
func CertificateRef(company, number int) value.Value {
	return value.Certificate.Of(company*CertificateNumbers + number)
}

// SplitCertificate undoes CertificateRef.
func SplitCertificate(index int) (company, number int) {
	return index / CertificateNumbers, index % CertificateNumbers
}

// TileRef names one copy of a design.
func TileRef(design, number int) value.Value { return value.Tile.Of(number*MaxDesigns + design) }

// SplitTile undoes TileRef.
func SplitTile(index int) (design, number int) { return index % MaxDesigns, index / MaxDesigns }
