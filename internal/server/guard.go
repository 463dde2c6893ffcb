package server

import (
	"cmp"
	"context"
	"net/http"
	"net/netip"
	"net/url"
	"slices"
	"strings"
	"time"
)

// guarded refuses requests that another site's page could have sent, and bounds the others.
func (s *Server) guarded(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("X-Content-Type-Options", "nosniff")
		w.Header().Set("Referrer-Policy", "same-origin")
		limit := pageTime
		if strings.HasPrefix(r.URL.Path, "/api/") {
			limit = requestTime
		}
		// The connection outlives the context a little, to say that time ran out.
		control, deadline := http.NewResponseController(w), time.Now().Add(limit+5*time.Second)
		_, _ = control.SetReadDeadline(deadline), control.SetWriteDeadline(deadline)
		if err := s.checkOrigin(r); err != nil {
			Fail(w, err)
			return
		}
		ctx, cancel := context.WithTimeout(context.WithValue(r.Context(), untimed{}, r.Context()), limit)
		defer cancel()
		r = r.WithContext(ctx)
		r.Body = http.MaxBytesReader(w, r.Body, maxImport)
		next.ServeHTTP(w, r)
	})
}

// untimed is the key of a request's context without its limit on time, which a stream needs.
type untimed struct{}

func (s *Server) checkOrigin(r *http.Request) error {
	// Another site can point a name of its own at this server, but not an address.
	name := (&url.URL{Host: r.Host}).Hostname()
	if _, err := netip.ParseAddr(name); err != nil && !strings.EqualFold(name, "localhost") && !s.isNamed(name) {
		return forbidden.with("this server does not answer to the name %q; start it with --host to allow that", name)
	}
	if !s.isFromOwnPage(r) {
		return forbidden.with("this server takes no requests from pages at %q", cmp.Or(r.Header.Get("Origin"), "other sites"))
	}
	return nil
}

// isFromOwnPage is also true of a request that no page made, and of a link from anywhere. Unlike
// http.CrossOriginProtection, it refuses other sites' scripts their reads too, and knows the --host names on any port.
func (s *Server) isFromOwnPage(r *http.Request) bool {
	origin := r.Header.Get("Origin")
	// The browser knows the address that it asked for, whatever a proxy does to Host.
	switch r.Header.Get("Sec-Fetch-Site") {
	case "same-origin", "none":
		return true
	case "same-site", "cross-site":
		return origin == "" && (r.Method == http.MethodGet || r.Method == http.MethodHead)
	}
	if origin == "" {
		return true
	}
	// Old browsers do not say, and none does over plain HTTP. A proxy may have changed Host, so a public name's port is unknown.
	from, err := url.Parse(origin)
	if err != nil {
		return false
	}
	return strings.EqualFold(from.Host, r.Host) || s.isNamed(from.Host) || s.isNamed(from.Hostname()) && !isLoopback(from.Hostname())
}

func isLoopback(name string) bool {
	address, _ := netip.ParseAddr(name)
	return address.IsLoopback() || strings.EqualFold(name, "localhost")
}

func (s *Server) isNamed(name string) bool {
	return slices.ContainsFunc(s.config.Hosts, func(host string) bool { return strings.EqualFold(host, name) })
}
