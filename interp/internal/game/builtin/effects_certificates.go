package builtin

import (
	"slices"

	"github.com/trestle18xx/trestle/interp/internal/game/component"
	"github.com/trestle18xx/trestle/interp/internal/game/state"
	"github.com/trestle18xx/trestle/interp/internal/lang/value"
)

var certificateEffects = []Effect{
	{"release_certificate", "Puts reserved certificates on sale where they lie.",
		[]Arg{arg(": Certificate | list(Certificate)", "The certificates.")}, func(w *World, a []value.Value) {
			for _, v := range each(a[0]) {
				c, at := w.locate(v)
				c.Edit()[at].Reserved = false
			}
		}},
	{"reissue", "Gives a company's certificates new sizes where they lie, and adds any further ones. A share is then the smallest.", []Arg{
		arg("company: Company", "The company."),
		arg("shares: list(int)", "The percentage of each certificate, by number. They must come to 100."),
		arg("to: Entity", "Who gets the new certificates."),
	}, func(w *World, a []value.Value) {
		w.reissue(w.inRole(a[0], component.RoleCompany), value.Items(a[1]), w.receiver(a[2]))
	}},
	{"make_certificate", "Makes a certificate. When the game next waits, those of its company must again come to 100%.", []Arg{
		arg("company: Company", "The company."),
		arg("percent: int", "Its percentage. Below 0, it is a short, which is in no bundle."),
		arg("to: Entity", "Who gets it."),
		arg("number?: int", "Its number. The default is one more than the company's highest."),
	}, func(w *World, a []value.Value) {
		company, to := w.inRole(a[0], component.RoleCompany), w.receiver(a[2])
		made := w.makeCertificate(company, value.AsInt(a[1]), to, value.AsInt(a[3]))
		w.Note(Entry{Verb: gave, From: value.None, To: int16(to), What: made.(value.Ref), Amount: value.AsInt(a[1])})
	}},
	{"retire_certificate", "Destroys certificates, whose numbers can be used again. The total must be made good in the same way.",
		[]Arg{arg(": Certificate | list(Certificate)", "The certificates.")}, func(w *World, a []value.Value) {
			for _, v := range each(a[0]) {
				w.give(v, value.None)
				c, at := w.locate(v)
				c.Certificates = slices.Delete(c.Edit(), at, at+1)
				w.Renewed, w.Unbalanced = append(w.Renewed, v), true
			}
		}},
	{"set_share", "Changes what one share is. Each certificate keeps its number of shares, so the total must then be made good.", []Arg{
		arg("company: Company", "The company."),
		arg("percent: int", "The percentage of one share."),
	}, func(w *World, a []value.Value) { w.setShare(w.charterOf(a[0]), value.AsInt(a[1])) }},
}

// locate finds a certificate's charter, and its position there.
func (w *World) locate(v value.Value) (*state.Charter, int) {
	company, _ := component.SplitCertificate(Index(v))
	return w.charter(company), w.charter(company).Find(int(w.certificate(v).Number))
}

func percentage(percent int) int8 {
	if percent == 0 || percent < -100 || percent > 100 {
		value.Failf("a certificate is of 1%% to 100%%, or for a short as much below 0, and not of %d%%", percent)
	}
	return int8(percent)
}

func (w *World) makeCertificate(company, percent, to, number int) value.Value {
	c := w.charter(company)
	if number == 0 && len(c.Certificates) > 0 {
		number = 1 + int(slices.MaxFunc(c.Certificates, func(a, b state.Certificate) int { return int(a.Number) - int(b.Number) }).Number)
	}
	if w.State.Entities[company].Closed || to == value.None {
		value.Failf("a new certificate needs a holder, and a company that has not closed")
	}
	return w.addCertificate(company, percent, to, number)
}

func (w *World) addCertificate(company, percent, to, number int) value.Value {
	c := w.charter(company)
	switch {
	case len(c.Certificates) == component.MaxCertificates:
		value.Failf("%s already has %d certificates, which is the limit", w.Name(company), component.MaxCertificates)
	case number < 0 || number >= component.CertificateNumbers || c.Find(number) >= 0:
		value.Failf("a new certificate of %s needs an unused number below %d, not %d", w.Name(company), component.CertificateNumbers,
			number)
	}
	c.Certificates = append(c.Edit(), state.Certificate{Holder: int16(to), Number: uint8(number), Percent: percentage(percent)})
	made := component.CertificateRef(company, number)
	w.Renewed, w.Unbalanced = append(w.Renewed, made), true
	return made
}

func (w *World) setShare(c *state.Charter, share int) {
	if share < 1 || share > 100 {
		value.Failf("a share is of 1%% to 100%%, not %d%%", share)
	}
	for i, cert := range c.Edit() {
		scaled := int(cert.Percent) * share
		if scaled%int(c.Share) != 0 {
			value.Failf("a certificate of %d%% would no longer be a whole percentage", cert.Percent)
		}
		c.Certificates[i].Percent = percentage(scaled / int(c.Share))
	}
	c.Share, w.Unbalanced = int16(share), true
}

func (w *World) reissue(company int, shares []value.Value, to int) {
	c, total, smallest := w.charter(company), 0, 100
	for _, share := range shares {
		percent := value.AsInt(share)
		if percent < 1 || percent > 100-total {
			value.Failf("certificates must each be at least 1%%, and come to 100%%")
		}
		total, smallest = total+percent, min(smallest, percent)
	}
	if total != 100 || slices.ContainsFunc(c.Certificates, func(cert state.Certificate) bool { return int(cert.Number) >= len(shares) }) {
		value.Failf("the new sizes must come to 100%%, and include one for each of the %d certificates", len(c.Certificates))
	}
	for number, share := range shares {
		if at := c.Find(number); at >= 0 {
			c.Edit()[at].Percent = int8(value.AsInt(share))
		} else {
			w.addCertificate(company, value.AsInt(share), to, number)
		}
	}
	c.Share = int16(smallest)
}
