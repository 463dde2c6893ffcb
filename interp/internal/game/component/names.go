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
	v := t.names[domainIndex(domain)].find(name)
	return v, v != nil
}

const domains = 9

// domainIndex numbers the domains from 1. Any other word has 0, and no names.
func domainIndex(domain string) int {
	switch domain {
	case DomainHex:
		return 1
	case DomainEntity:
		return 2
	case DomainTrain:
		return 3
	case DomainCompany:
		return 4
	case DomainTile:
		return 5
	case DomainPhase:
		return 6
	case DomainPrivate:
		return 7
	case DomainCell:
		return 8
	case DomainCertificate:
		return domains
	}
	return 0
}

// Names lists a domain.
func (t *Title) Names(domain string) []string {
	return slices.Sorted(maps.Keys(t.names[domainIndex(domain)].all))
}

func (b *builder) name(domain, name string, v value.Value) { b.names[domainIndex(domain)].add(name, v) }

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
	return value.Certificate.Of(company*MaxCertificates + number)
}

// SplitCertificate undoes CertificateRef.
func SplitCertificate(index int) (company, number int) {
	return index / MaxCertificates, index % MaxCertificates
}

// TileRef names one copy of a design.
func TileRef(design, number int) value.Value { return value.Tile.Of(number*MaxDesigns + design) }

// SplitTile undoes TileRef.
func SplitTile(index int) (design, number int) { return index % MaxDesigns, index / MaxDesigns }
