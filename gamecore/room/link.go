package room

import (
	"net/netip"
	"net/url"
	"strings"
)

// A room's code leaves out 0, O, 1, I and L, which are misread.
const (
	CodeLetters = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"
	CodeLength  = 6
)

func isCode(text string) bool {
	return len(text) == CodeLength && strings.Trim(text, CodeLetters) == ""
}

// Link is where a room is.
type Link struct {
	// Origin is the address of its server, with a scheme and no closing slash.
	Origin string `json:"origin"`
	Code   string `json:"code"`
}

// String returns the address of the room's guest page.
func (l Link) String() string { return l.Origin + "/r/" + l.Code }

// ParseLink finds a room's link in a text, such as a chat's message. A typed one
// may lack its scheme, which is then http for a numeric address or a port.
func ParseLink(text string) (Link, bool) {
	for word := range strings.FieldsSeq(text) {
		word = strings.Trim(word, `<>()"'.,!`)
		cut := strings.LastIndex(strings.ReplaceAll(word, "/R/", "/r/"), "/r/")
		if cut < 0 {
			continue
		}
		base, rest := word[:cut], word[cut+len("/r/"):]
		code := strings.ToUpper(rest[:strings.IndexAny(rest+"/", "/?#")])
		if !strings.Contains(base, "://") {
			base = schemeFor(base) + "://" + base
		}
		if origin, ok := ParseOrigin(base); ok && isCode(code) {
			return Link{origin, code}, true
		}
	}
	return Link{}, false
}

func schemeFor(base string) string {
	host, _, _ := strings.Cut(base, "/")
	if _, err := netip.ParseAddr(host); err == nil || strings.Contains(host, ":") {
		return "http"
	}
	return "https"
}

// ParseOrigin reads a server's address, which begins with http:// or https://.
func ParseOrigin(text string) (string, bool) {
	address, err := url.Parse(strings.TrimSpace(text))
	if err != nil || address.Hostname() == "" || address.User != nil {
		return "", false
	}
	if address.Scheme != "http" && address.Scheme != "https" {
		return "", false
	}
	path := strings.TrimRight(address.Path, "/")
	origin := url.URL{Scheme: address.Scheme, Host: strings.ToLower(address.Host), Path: path}
	return origin.String(), true
}
