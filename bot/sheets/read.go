package sheets

import (
	"bytes"
	"io"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"undertow/rules"
)

// MaxFile is the size, in bytes, of the largest file that Read takes.
const MaxFile = 4 << 20

// headLength is how far into a file its format must show, which leaves room for a title.
const headLength = 2048

var (
	jsonStart = pattern("(?m)^[ \t`]*(\\{\\s*\")")
	xmlStart  = pattern(`<\?xml|<document[\s>]`)
	tomlLine  = pattern(`\A(?:\s|#.*\n)*(?:[\w"'.-]+[ \t]*=|\[\[? *(?:creature|weapon|gear|spell|state)\b)`)
	// tomlTitle matches only above a key that opens a sheet, so that a mistyped line is not taken for a title.
	tomlTitle = pattern(`\A([^=]*?\n)??[ \t]*(?i:(?:version|name)[ \t]*=|\[\[creature\]\])`)
)

// Read returns every creature in a file, at least one, each with a valid sheet.
// The format is recognised by content. The table's edition fills in for a file
// that does not imply its own. Every error is a *rules.Refusal.
func Read(data []byte, table rules.Edition) ([]Draft, error) {
	if len(data) > MaxFile {
		return nil, rules.Refuse("That file is over the limit of %d MiB.", MaxFile>>20)
	}
	if bytes.HasPrefix(data, []byte("PK\x03\x04")) {
		return readPortfolio(data, table)
	}
	if err := refuseBinary(data); err != nil {
		return nil, err
	}
	text := decode(data)
	if len(bytes.TrimSpace(text)) == 0 {
		return nil, rules.Refuse("That is empty. Attach a sheet, or paste a stat block.")
	}
	head := text[:min(len(text), headLength)]
	if err := refuseText(head); err != nil {
		return nil, err
	}
	if sheet, ok := findTOML(text); ok {
		return readTOML(sheet, table)
	}
	if at := xmlStart().FindIndex(head); at != nil {
		return readHeroLab(text[at[0]:], nil)
	}
	if at := jsonStart().FindSubmatchIndex(head); at != nil {
		return readJSON(text[at[2]:], table)
	}
	return readStatBlocks(string(text), table)
}

// decode returns UTF-8 with Unix line ends. The decoder replaces what it cannot read, and so never fails.
func decode(data []byte) []byte {
	text, _, _ := transform.Bytes(unicode.BOMOverride(unicode.UTF8.NewDecoder()), data)
	return bytes.ReplaceAll(bytes.ReplaceAll(text, []byte("\r\n"), []byte("\n")), []byte("\r"), []byte("\n"))
}

// findTOML blanks a title and a code fence, so that lines keep their numbers.
func findTOML(text []byte) ([]byte, bool) {
	head := text[:min(len(text), 8*headLength)]
	if !tomlLine().Match(head) {
		title := tomlTitle().FindSubmatch(head)
		if title == nil {
			return nil, false
		}
		text = append(bytes.Repeat([]byte("\n"), bytes.Count(title[1], []byte("\n"))), text[len(title[1]):]...)
	}
	return bytes.TrimSuffix(bytes.TrimRight(text, " \t\n"), []byte("```")), true
}

// unwrapped turns line breaks into spaces, which mends JSON and XML that was wrapped inside a string.
func unwrapped(data []byte) io.Reader {
	return bytes.NewReader(bytes.ReplaceAll(data, []byte("\n"), []byte(" ")))
}

// lineAt returns the number of the line that holds a byte.
func lineAt(data []byte, offset int64) int {
	return 1 + bytes.Count(data[:min(int(offset), len(data))], []byte("\n"))
}

// each makes a draft of every creature, within the limit on their number.
func each[T any](creatures []T, draft func(T) (Draft, error)) ([]Draft, error) {
	switch {
	case len(creatures) == 0:
		return nil, rules.Refuse("That file holds no creature.")
	case len(creatures) > rules.MaxCreatures:
		return nil, tooManyCreatures()
	}
	drafts := make([]Draft, len(creatures))
	for i, creature := range creatures {
		var err error
		if drafts[i], err = draft(creature); err != nil {
			return nil, err
		}
	}
	return drafts, nil
}

func tooManyCreatures() error {
	return rules.Refuse("That file holds more than %d creatures, which is the limit. Split it up.", rules.MaxCreatures)
}
