package download

import (
	"cmp"
	"fmt"
	"net/url"
	"strings"

	"vole/tools/internal/plain"
)

// IsAddress reports whether text begins as an http or https address does.
func IsAddress(text string) bool {
	scheme, _, found := strings.Cut(strings.ToLower(text), "://")
	return found && (scheme == "http" || scheme == "https")
}

// Parse reads an http or https address, and drops its fragment.
func Parse(text string) (*url.URL, error) {
	address, err := url.Parse(strings.TrimSpace(text))
	if err != nil || !IsAddress(address.String()) || address.Hostname() == "" {
		return nil, fmt.Errorf("%.200s: it isn't an http or https address", plain.Line(text))
	}
	address.Host, address.Fragment, address.RawFragment = strings.ToLower(address.Host), "", ""
	return address, nil
}

// Name returns an address as it can be shown, without its password.
func Name(address *url.URL) string { return plain.Line(address.Redacted()) }

// CheckLink refuses a link that leads to another host or port, or from https to http.
func CheckLink(from, to *url.URL) error {
	sameHost := strings.EqualFold(from.Hostname(), to.Hostname())
	upgrade := from.Scheme == "http" && to.Scheme == "https" && port(from) == "80" && port(to) == "443"
	switch {
	case sameHost && (upgrade || from.Scheme == to.Scheme && port(from) == port(to)):
		return nil
	case sameHost && from.Scheme == "https" && to.Scheme == "http":
		return fmt.Errorf("it leads to %.500s, which isn't encrypted; if you trust that address, give it yourself", Name(to))
	}
	return fmt.Errorf("it leads to another host, at %.500s; if you trust that address, give it yourself", Name(to))
}

func port(address *url.URL) string {
	return cmp.Or(address.Port(), map[string]string{"http": "80", "https": "443"}[address.Scheme])
}
