package sheets

import (
	"strings"

	"undertow/rules"
)

// block is one stat block, or one 3.5 table of several creatures.
type block struct {
	// anchor is where the numbers begin: at Hit Dice in a 3.5 table, else at the armour class.
	anchor     int
	table, pf2 bool
	head       heading
	// top runs from the heading to the anchor, and body from there to the next block's heading.
	top, body string
}

// heading is what stands above a block's numbers.
type heading struct {
	at int
	// names and kinds have an entry for each creature. A kind is a size and type, such as "Large animal (aquatic)".
	names, kinds []string
	guessed      bool
	// level is a PF2 creature's, if it is given.
	level *int
}

func readStatBlocks(source string, table rules.Edition) ([]Draft, error) {
	text := plainText(source)
	drafts, err := readBlocks(text, table)
	if err == nil {
		return drafts, nil
	}
	head := flatten(clip(text, maxField))
	for _, game := range otherGames {
		if game.sign().MatchString(head) {
			return nil, rules.Refuse("That looks like %s. %s", game.name, reason(unsupported()))
		}
	}
	return nil, err
}

// otherGames are the blocks that look like ours but are not read.
var otherGames = []struct {
	name string
	sign lazyPattern
}{
	{"a Starfinder stat block", pattern(`EAC \d+[;,] KAC|Init [+-]\d.* Str [+-]\d+[,;] Dex [+-]\d+[,;] Con \S+ Int `)},
	{"a 4e stat block", pattern(`; Bloodied \d`)},
	{"a PF2 hazard", pattern(`(?i)hazard -?\d.* stealth .* disable `)},
}

func readBlocks(text string, table rules.Edition) ([]Draft, error) {
	blocks := findBlocks(text)
	switch {
	case len(blocks) == 0:
		return nil, whyNoBlock(text)
	case len(blocks) > rules.MaxCreatures:
		return nil, tooManyCreatures()
	}
	from := 0
	for i := range blocks {
		k := &blocks[i]
		if above := text[from:k.anchor]; k.table {
			dice := tableLabels.split(clip(text[k.anchor:], 5*maxTitle)).get("hit dice")
			k.head = tableHeading(above, len(tableHitPoints().FindAllString(dice, -1)))
		} else if k.head, k.pf2 = pf2Heading(above); !k.pf2 {
			k.head = lineHeading(above)
		}
		if i > 0 {
			blocks[i-1].body = text[from : from+k.head.at]
		}
		k.top, k.body, from = text[from+k.head.at:k.anchor], text[k.anchor:], k.anchor
	}
	var drafts []Draft
	for _, k := range blocks {
		more, err := k.read(table)
		if err != nil {
			return nil, err
		}
		if k.hidesAnother() {
			return nil, rules.Refuse("The stat block below %s has no `hp` that can be read. Correct it or remove it.", more[0].Sheet.Name)
		}
		if drafts = append(drafts, more...); len(drafts) > rules.MaxCreatures {
			return nil, tooManyCreatures()
		}
	}
	return drafts, nil
}

// findBlocks stops once it is past the limit on creatures.
func findBlocks(text string) []block {
	const reach = 500 // How far hit points may stand below the armour class.
	var blocks []block
	armour := -1
	for at := range lineStarts(text) {
		if _, ok := numberAfter(text[at:], "hit dice"); ok && isTableRow(text[at:]) {
			blocks = append(blocks, block{anchor: at, table: true})
		} else if _, ok := numberAfter(text[at:], "ac", "armor class", "armour class"); ok {
			armour = at
		} else if value, ok := numberAfter(text[at:], "hp", "hit points"); ok {
			if armour >= 0 && at-armour < reach {
				blocks = append(blocks, block{anchor: armour})
			} else if hasDice(value) && !strings.HasPrefix(text[at:], "hit") {
				blocks = append(blocks, block{anchor: at})
			}
			armour = -1
		}
		if len(blocks) > rules.MaxCreatures {
			break
		}
	}
	return blocks
}

func numberAfter(text string, labels ...string) (string, bool) {
	for _, label := range labels {
		value, ok := afterLabel(text, label)
		if value = pastQualifier(value); ok && value != "" && (isDigit(value[0]) || startsWith(value, "½", "¼")) {
			return value, true
		}
	}
	return "", false
}

// isTableRow tells a 3.5 table's Hit Dice from those that some 5e blocks list.
func isTableRow(text string) bool {
	text = strings.ToLower(text[:min(len(text), 100)])
	return strings.Contains(text, "hp)") || strings.Contains(text, "\ninit")
}

// hasDice reports whether hit points are followed by their dice, as in "22 (3d8+9)".
func hasDice(value string) bool {
	rest, ok := strings.CutPrefix(strings.TrimLeft(value[:min(len(value), 20)], "0123456789 \t\n"), "(")
	return ok && strings.HasPrefix(strings.TrimLeft(rest, "0123456789"), "d")
}

var anyScores = pattern(`(?i)\bstr\b\W+(?:\d\d?\b.{0,14})?dex\b`)

// whyNoBlock names what is missing from text that looks like part of a stat block.
func whyNoBlock(text string) error {
	if anyScores().MatchString(flatten(clip(text, maxField))) {
		return rules.Refuse("That stat block has no `ac` and `hp` that can be read. It needs lines that start like “AC 15” and “hp 22”, or “Hit Dice: 3d8+9 (22 hp)”.")
	}
	return unsupported()
}

// hidesAnother reports whether the body runs on into a block that has lost its hit points.
func (k block) hidesAnother() bool {
	classes := 0
	for at := range lineStarts(k.body) {
		if _, ok := numberAfter(k.body[at:], "armor class", "armour class"); ok && k.body[at] == 'A' {
			classes++
		}
		if classes > 1 || k.pf2 && isPerceptionLine(k.body[at:]) || !k.table && at > 0 && isInitLine(k.body[at:]) && strings.Contains(clip(k.body[at:], 20), "Senses") {
			return true
		}
	}
	return false
}

func (k block) read(table rules.Edition) ([]Draft, error) {
	if k.table {
		return readTable(k)
	}
	var b *builder
	if k.pf2 {
		b = readPF2Block(k)
	} else if f := thirdLabels.split(k.body); f.index("fort", "base atk") < len(f) || hasWord(strings.ToLower(clip(f.get("ac"), 60)), "touch") {
		b = readThird(k, f, table)
	} else {
		b = readFifth(k, table)
	}
	draft, err := b.finish()
	return []Draft{draft}, err
}

// start begins the draft of the heading's creature at that index.
func (h heading) start(i int, format string, edition rules.Edition) *builder {
	b := newBuilder(tidy(h.names[i], maxTitle), format, edition)
	if h.guessed && h.names[i] != "" {
		b.mark("name", Assumed, "the likeliest words above the numbers")
	}
	size, _, _ := strings.Cut(strings.ReplaceAll(h.kinds[i], "-", " "), " ")
	b.setSize(size)
	return b
}
