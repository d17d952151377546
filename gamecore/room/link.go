package room

import (
	"errors"
	"net/netip"
	"net/url"
	"regexp"
	"strings"
	"unicode"

	"golang.org/x/text/width"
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

// Reading is how sure the link is that was found in a text.
type Reading int

// A Doubtful link may name a host that its writer did not mean. Show it, and ask before anything is sent there.
const (
	NoLink Reading = iota
	Doubtful
	Sure
)

const addressLetters = `[\pL\pN.:/@%_~\[\]-]`

var (
	// linkEnd allows anything after a code but more of one: Korean puts a particle there with no space.
	linkEnd    = regexp.MustCompile(`(?i)/r/([0-9a-z]+)`)
	withScheme = regexp.MustCompile(`(?is)^.*(https?://\S*)$`)
	lastWord   = regexp.MustCompile(addressLetters + `*$`)
	// brokenWord also takes the spaces that a keyboard or a line's end put beside an address's punctuation.
	brokenWord = regexp.MustCompile(`(?:` + addressLetters + `|[.:/-]\s+|\s+[.:/-])*\s*$`)
	// caption is what stands before an address with no space between, as in "link:" or "[".
	caption = regexp.MustCompile(`^[\[_~.-]*\pL*:([\pL\d-]+\.)` + // a word and a colon
		`|^[\pL\[_~.-]*?(\d+\.\d+\.\d+\.\d+(?:[:/]|$))` + // any letters before a numeric address
		`|^[\[_~.-]+(\pL[^:])`) // punctuation before a name
	scheme = regexp.MustCompile(`(?i)(?:^|/)https?(?::|/|$)`)
)

// ParseLink returns the link in a text, if that is Sure.
func ParseLink(text string) (Link, bool) {
	if link, reading := FindLink(text); reading == Sure {
		return link, true
	}
	return Link{}, false
}

// FindLink finds a room's link in a text, such as a chat's message. Of several that differ, the first is Doubtful.
func FindLink(text string) (Link, Reading) {
	text = plain(text)
	first, reading := Link{}, NoLink
	start := 0
	for _, at := range linkEnd.FindAllStringSubmatchIndex(text, -1) {
		code := strings.ToUpper(text[at[2]:at[3]])
		if !isCode(code) {
			continue
		}
		origin, found := originAtEnd(text[start:at[0]])
		start = at[1]
		switch link := (Link{origin, code}); {
		case found == NoLink:
		case reading == NoLink || link == first:
			first = link
			reading = max(reading, found)
		default:
			return first, Doubtful
		}
	}
	return first, reading
}

// plain undoes what keyboards and chats add: wide letters, and marks that are not seen.
func plain(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case unicode.Is(unicode.Cf, r):
			return -1
		case unicode.IsSpace(r):
			return ' '
		}
		return r
	}, width.Fold.String(text))
}

// originAtEnd reads the address that a text ends in. Only a scheme shows for certain where one begins.
func originAtEnd(text string) (string, Reading) {
	if match := withScheme.FindStringSubmatch(text); match != nil {
		if origin, err := ParseOrigin(match[1]); err == nil {
			return origin, Sure
		}
		return "", NoLink
	}
	word := lastWord.FindString(text)
	if mended := strings.ReplaceAll(brokenWord.FindString(text), " ", ""); mended != word {
		if origin, err := ParseOrigin(uncaptioned(mended)); err == nil && !isNumeric(uncaptioned(word)) {
			return origin, Doubtful
		}
	}
	word = uncaptioned(word)
	origin, err := ParseOrigin(word)
	before := strings.TrimRight(strings.TrimSuffix(text, word), " .")
	followsDigit := strings.TrimRightFunc(before, unicode.IsDigit) != before
	standsAlone := !strings.ContainsFunc(before, func(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) })
	switch {
	case err != nil:
		return "", NoLink
	case isNumeric(word) && !followsDigit, standsAlone && !strings.ContainsFunc(word, isBeyondASCII):
		return origin, Sure
	}
	return origin, Doubtful
}

func uncaptioned(word string) string { return caption.ReplaceAllString(word, "$1$2$3") }

func isBeyondASCII(r rune) bool { return r > unicode.MaxASCII }

// isNumeric tells whether an address with no scheme begins with an IP address.
func isNumeric(address string) bool {
	host, _, _ := strings.Cut(address, "/")
	_, err := netip.ParseAddr((&url.URL{Host: host}).Hostname())
	return err == nil
}

// Why a text is not a server's address.
var (
	ErrRoomLink   = errors.New("it is a room's link")
	ErrTwoSchemes = errors.New("http:// or https:// is doubled or mistyped")
	ErrNotAddress = errors.New("it is not a web address")
)

// ParseOrigin reads a server's address. A missing scheme is http for a numeric address or a port, and else https.
func ParseOrigin(text string) (string, error) {
	text = strings.TrimSpace(plain(text))
	name, rest, hasScheme := strings.Cut(text, "://")
	if !hasScheme {
		rest = text
		name = schemeFor(text)
	}
	if scheme.MatchString(rest) || strings.Contains(rest, "://") {
		return "", ErrTwoSchemes
	}
	address, err := url.Parse(name + "://" + rest)
	if err != nil || address.Scheme != "http" && address.Scheme != "https" {
		return "", ErrNotAddress
	}
	for _, match := range linkEnd.FindAllStringSubmatch(address.Path, -1) {
		if len(match[1]) == CodeLength {
			return "", ErrRoomLink
		}
	}
	if address.User != nil || !isHost(address) {
		return "", ErrNotAddress
	}
	path := strings.TrimRight(address.Path, "/")
	origin := url.URL{Scheme: address.Scheme, Host: strings.ToLower(address.Host), Path: path}
	return origin.String(), nil
}

func schemeFor(address string) string {
	if host, _, _ := strings.Cut(address, "/"); isNumeric(host) || strings.Contains(host, ":") {
		return "http"
	}
	return "https"
}

// hostName ends in a label with a letter, since a resolver reads 7000 or 168.0.5 as some other host's number.
var hostName = regexp.MustCompile(`^(?:[\pL\d_-]+\.)*[\d_-]*\pL[\pL\d_-]*\.?(?::\d{1,5})?$`)

func isHost(address *url.URL) bool {
	return hostName.MatchString(address.Host) || isNumeric(address.Host) && !strings.HasSuffix(address.Host, ":")
}
