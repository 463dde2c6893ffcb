package component

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/trestle18xx/trestle/interp/internal/lang/def"
	"github.com/trestle18xx/trestle/interp/internal/lang/value"
)

func (b *builder) entities() {
	b.Entities = make([]Entity, 0, FirstPlayer+b.players+maxDummies+len(b.spec.Companies)+len(b.spec.Privates))
	add := func(e Entity) int {
		e.Home, e.Cell = value.None, value.None
		b.Entities = append(b.Entities, e)
		return len(b.Entities) - 1
	}
	for _, name := range []string{"bank", "pool", "IPO", "depot"} {
		add(Entity{ID: name, Name: "the " + name})
	}
	for seat := range b.players {
		name := "Player " + strconv.Itoa(seat+1)
		add(Entity{ID: name, Name: name, Role: RolePlayer, RecordedAs: "player"})
	}
	b.People = b.players
	for _, dummy := range b.spec.Setup.DummyPlayers {
		add(Entity{ID: dummy.ID, Name: dummy.Name, Role: RolePlayer, RecordedAs: "player"})
	}
	b.Players = Span{FirstPlayer, len(b.Entities)}
	for _, c := range b.spec.Companies {
		b.company(add(Entity{ID: c.Key, Name: c.Name, Kind: cmp.Or(c.Kind, "major"), Role: RoleCompany,
			Color: c.Color, Tokens: c.Tokens, Data: c.Data}), c)
	}
	b.Companies = Span{b.Players.To, len(b.Entities)}
	for _, p := range b.spec.Privates {
		i := add(Entity{ID: p.Key, Name: p.Name, Kind: p.Kind, Role: RolePrivate, RecordedAs: cmp.Or(p.RecordedAs, "company"),
			Value: p.Value, Income: p.Income, Says: p.Says, Data: p.Data})
		b.name(DomainPrivate, p.Key, value.Entity.Of(i))
		b.name(DomainEntity, p.Key, value.Entity.Of(i))
		for _, name := range p.Reserves {
			if place, ok := b.place(name); ok {
				b.Entities[i].Reserves = append(b.Entities[i].Reserves, place)
			}
		}
	}
	b.Privates = Span{b.Companies.To, len(b.Entities)}
}

// usualShare is the smallest certificate, unless a few half shares go with more certificates of 10%.
func (b *builder) usualShare(certificates []int) int {
	smaller := len(slices.DeleteFunc(slices.Clone(certificates), func(percent int) bool { return percent >= 10 }))
	tens := len(slices.DeleteFunc(slices.Clone(certificates), func(percent int) bool { return percent != 10 }))
	if smaller < tens && !b.FirstRelease {
		return 10
	}
	return slices.Min(append([]int{100}, certificates...))
}

func (b *builder) company(i int, spec def.Company) {
	e := &b.Entities[i]
	b.name(DomainCompany, e.ID, value.Entity.Of(i))
	b.name(DomainEntity, e.ID, value.Entity.Of(i))
	e.Cell = b.index(DomainCell, spec.Cell)
	if spec.Home.Given() {
		if place, ok := b.place(spec.Home); ok {
			e.Home, e.Reserves = place.Hex, append(e.Reserves, place)
		}
	}
	total := 0
	for number, share := range spec.Shares.Elements() {
		e.Shares, total = append(e.Shares, share.AsInt()), total+share.AsInt()
		b.name(DomainCertificate, e.ID+"_"+strconv.Itoa(number), CertificateRef(i, number))
	}
	e.Share = cmp.Or(spec.Share, b.usualShare(e.Shares))
	if len(e.Shares) > MaxCertificates {
		b.report.Add(spec.Shares.Pos, "limit", "%s has %d certificates; the limit is %d", e.ID, len(e.Shares), MaxCertificates)
	} else if len(e.Shares) > 0 && total != 100 {
		b.report.Add(spec.Shares.Pos, "shares", "the certificates of %s come to %d%%, not 100%%", e.ID, total)
	}
	for _, number := range spec.Reserved {
		if number.AsInt() >= len(e.Shares) {
			b.report.Add(number.Pos, "shares", "%s has no certificate %d; it has %d, numbered from 0", e.ID, number.AsInt(), len(e.Shares))
		}
		e.Reserved |= 1 << number.AsInt()
	}
	e.RecordedAs = cmp.Or(spec.RecordedAs, "corporation")
	if len(e.Shares) == 0 {
		e.RecordedAs = cmp.Or(spec.RecordedAs, "minor")
	}
}
