package controls

import "strings"

// fits allows for the rounding that layouts bring.
func (f textStyle) fits(text string, width float32) bool { return f.width(text) <= width+0.5 }

// wrap breaks at spaces, which is right for Korean too; Fyne's own wrapping
// cannot say how tall a text will be before it is laid out.
func (f textStyle) wrap(text string, width float32) []string {
	var lines []string
	for paragraph := range strings.Lines(text) {
		for rest := strings.TrimSpace(paragraph); rest != ""; {
			line := f.firstLine(rest, width)
			lines = append(lines, line)
			rest = strings.TrimSpace(rest[len(line):])
		}
	}
	return lines
}

func (f textStyle) firstLine(text string, width float32) string {
	line := ""
	for i, r := range text + " " {
		if r != ' ' {
			continue
		}
		if !f.fits(text[:i], width) {
			break
		}
		line = text[:i]
	}
	if line == "" {
		return f.longestStart(text, "", width)
	}
	return line
}

func (f textStyle) ellipsis(text string, width float32) string {
	return f.longestStart(text, "…", width) + "…"
}

// longestStart returns the longest start of text that fits with a suffix, and at least one letter.
func (f textStyle) longestStart(text, suffix string, width float32) (start string) {
	for letter := range strings.SplitSeq(text, "") {
		if start != "" && !f.fits(start+letter+suffix, width) {
			break
		}
		start += letter
	}
	return start
}

// tooWide returns the first word that fits no line, if there is one.
func (f textStyle) tooWide(text string, width float32) string {
	for word := range strings.FieldsSeq(text) {
		if !f.fits(word, width) {
			return word
		}
	}
	return ""
}
