package sheets

import (
	"slices"
	"strings"

	"undertow/rules"
)

// setLabelledDefences reads the lines of PF1's layout that run like "DR 5/magic; Immune cold; Resist fire 10".
func (b *builder) setLabelledDefences(text string) {
	for _, f := range inlineFields(text, "defensive abilities", "dr", "immune", "immunities", "resist", "resistances", "sr", "weaknesses", "weakness", "fort") {
		value := strings.ToLower(f.value)
		switch f.label {
		case "":
			for _, entry := range splitList(value) {
				if startsWith(entry, "fast healing", "regeneration") {
					b.addTrait(entry)
				}
			}
		case "defensive abilities":
			for _, entry := range splitList(value) {
				b.addThirdQuality(entry)
			}
		case "dr":
			b.addReduction(value)
		case "immune", "immunities":
			for _, entry := range listEntries(value) {
				b.addImmunity(entry)
			}
		case "resist", "resistances":
			for _, entry := range listEntries(value) {
				b.addResistance(entry)
			}
		case "sr":
			b.keepTrait("spell resistance " + value[:digitsEnd(value, 0)])
		case "weaknesses", "weakness":
			if typeNamed(peekWord(value)) != "" && !strings.Contains(value, "vulnerab") {
				value = "vulnerable to " + value
			}
			b.addQualities(value)
		}
	}
}

var (
	qualityLabel = pattern(`^(immun|resist|vulnerab)[a-z]* (?:to )?(.*)`)
	labelLast    = pattern(`^([a-z]+) (immun|resist|vulnerab)[a-z]*( \d+)?$`)
)

// addQualities reads a lower-case list such as "damage reduction 5/magic, immunity to acid, cold, and poison, evasion".
func (b *builder) addQualities(list string) {
	running := "" // The label that may run on through the next entries.
	for _, entry := range splitList(clip(list, 6*maxTitle)) {
		last := strings.HasPrefix(entry, "and ")
		entry = strings.TrimPrefix(entry, "and ")
		if m := qualityLabel().FindStringSubmatch(entry); m != nil {
			running, entry = m[1], m[2]
		} else if m := labelLast().FindStringSubmatch(entry); m != nil && typeNamed(m[1]) != "" {
			running, entry = m[2], m[1]+m[3]
		} else if word := peekWord(entry); !last && !b.continuesList(word, entry[min(len(word), len(entry)):]) {
			running = ""
		}
		if running == "" {
			b.addThirdQuality(entry)
			continue
		}
		add := map[string]func(string){"immun": b.addImmunity, "resist": b.addResistance, "vulnerab": b.addWeakness}[running]
		for _, one := range listEntries(entry) {
			add(one)
		}
		if last || strings.Contains(entry, " and ") {
			running = ""
		}
	}
}

// continuesList reports whether an entry that starts with the word is one more thing to resist or be immune to.
func (b *builder) continuesList(word, rest string) bool {
	known := typeNamed(word) != "" || b.condition(word) != "" || slices.Contains([]string{"sleep", "disease", "petrification", "polymorph", "charm", "fear"}, word)
	return known && (rest == "" || startsWith(rest, " and ", " effects") || len(rest) > 1 && isDigit(rest[1]))
}

func (b *builder) addThirdQuality(entry string) {
	switch {
	case startsWith(entry, "damage reduction", "dr "):
		b.addReduction(entry)
	case strings.HasPrefix(entry, "amorphous") && b.edition == rules.EditionPF1:
		b.addImmunity(rules.CriticalHits)
		b.addImmunity(string(rules.Precision))
		fallthrough
	default:
		b.addTrait(entry)
	}
}

// typeImmunities are those of a creature's type that change a fight, which a block sums up as "construct traits".
// The third list is 3.5's alone.
var typeImmunities = []struct{ kind, both, only35 string }{
	{"undead", "poison,paralyzed,stunned,fatigued,exhausted,nonlethal", rules.CriticalHits},
	{"construct", "poison,paralyzed,stunned,fatigued,exhausted,nonlethal", rules.CriticalHits},
	{"plant", "poison,paralyzed,stunned", rules.CriticalHits},
	{"ooze", "poison,paralyzed,stunned," + rules.CriticalHits, ""},
	{"elemental", "poison,paralyzed,stunned," + rules.CriticalHits, ""},
}

// addTypeTraits adds what goes without saying for a creature's type. Call it once the weapons and defences are on the sheet.
func (b *builder) addTypeTraits(kind string) {
	kind = strings.ToLower(kind)
	for _, row := range typeImmunities {
		if !hasWord(kind, row.kind) {
			continue
		}
		list := row.both
		if b.edition == rules.Edition35 && row.only35 != "" {
			list += "," + row.only35
		}
		for name := range strings.SplitSeq(list, ",") {
			b.addImmunity(name)
		}
		b.mark("immune", Computed, "%s, from the %s type", strings.ReplaceAll(list, ",", ", "), row.kind)
	}
	b.addUndead(kind)
	resistsAllButMagic := slices.ContainsFunc(b.Sheet.DR, func(d rules.Defence) bool { return hasWord(d.Unless, "magic", "epic") })
	if resistsAllButMagic && !slices.ContainsFunc(b.Sheet.Items, func(item rules.Item) bool {
		return item.Weapon != nil && item.Weapon.Kind != rules.Natural && item.Weapon.Base != ""
	}) {
		b.keepTrait(rules.MagicWeapons)
		b.mark("traits", Computed, "%s, as its damage reduction gives natural attacks that", rules.MagicWeapons)
	}
}
