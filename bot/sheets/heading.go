package sheets

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
)

const (
	sizeWords = `(?:fine|diminutive|tiny|small|medium|large|huge|gargantuan|colossal)(?:-sized?)?`
	typeWords = `(?:aberration|animal|beast|celestial|construct|dragon|elemental|fey|fiend|giant|humanoid|magical beast|` +
		`monstrosity|monstrous humanoid|ooze|outsider|plant|swarm|undead|vermin|shapechanger|deathless)`
	alignment = `(?:(?:always|usually|often|any) )?(?:[LNC]?[GNE]|any|any alignment|unaligned)(?: \([^)]*\))?`
)

var (
	kindLine = pattern(`(?i)^(?:` + alignment + ` )?(` + sizeWords + `(?: or ` + sizeWords + `)?,? (?:augmented )?` + typeWords + `\b.*)`)
	// looseKindLine allows a homebrew type, where the alignment after it shows what the line is.
	looseKindLine = pattern(`(?i)^(` + sizeWords + ` [^.]*, ?(?:any|un|typically|lawful|neutral|chaotic)[^.]*)$`)
	ratingLine    = pattern(`^(.*?)[ (]*(?:CR|\b[Cc]r)(?:[ :]*[\d½-][\d/]*\)?(?:[ /(,;]+(?:MR|XP|\d).*)?)?$`)
	genderLine    = pattern(`(?i)^(?:male|female|agender|nonbinary) \S+ `)
	creditLine    = pattern(`(?i)^(?:xp\b|source\b|legacy\b|[\d,]+ xp)`)
	classLine     = pattern(`^\S+ .*[a-z)] \d\d?(?: \(.*\))?$`)
)

// lineHeading reads what stands above the armour class in a PF1 or 5e block.
func lineHeading(above string) heading {
	lines := linesAbove(above, 40)
	for i := range lines {
		lines[i].value = flatten(clip(lines[i].value, maxTitle))
	}
	h := heading{at: len(above), names: []string{""}, kinds: []string{""}}
	from := 0
	for i, line := range lines[:min(len(lines), 25)] {
		m := kindLine().FindStringSubmatch(line.value)
		if m == nil {
			m = looseKindLine().FindStringSubmatch(line.value)
		}
		if m != nil {
			h.at, h.kinds[0], from = line.at, m[1], i+1
			if i > 0 && (strings.Count(m[1], "(") > strings.Count(m[1], ")") || lines[i-1].value[0] == '(') {
				h.kinds[0] += " " + lines[i-1].value
			}
			break
		}
	}
	init := slices.IndexFunc(lines[:min(len(lines), cmp.Or(from, 10))], func(line field) bool { return isInitLine(line.value) })
	if from == 0 && init >= 0 {
		h.at, from = lines[init].at, init+1
	}
	name, sure := nameLine(lines[from:], init >= 0)
	if name.value != "" {
		h.at, h.names[0] = name.at, name.value
	}
	h.guessed = !sure || h.kinds[0] == "" || strings.HasSuffix(name.value, ".")
	return h
}

func isInitLine(line string) bool {
	bonus, ok := afterLabel(line, "init")
	return ok && bonus != "" && (bonus[0] == '+' || bonus[0] == '-' || isDigit(bonus[0]))
}

// nameLine picks the name from the lines above the size and type. Only blocks
// with an Init line put a rating, a race or a class in between.
func nameLine(lines []field, hasInit bool) (name field, sure bool) {
	if hasInit {
		for i, line := range lines[:min(len(lines), 12)] {
			if _, previous := afterLabel(line.value, "base atk"); previous {
				break
			}
			if m := ratingLine().FindStringSubmatch(line.value); m != nil && m[1] != "" {
				return field{value: m[1], at: line.at}, true
			} else if m != nil && i+1 < len(lines) {
				return lines[i+1], true
			}
		}
		for i, line := range lines[:min(len(lines), 6)] {
			if genderLine().MatchString(line.value) && i+1 < len(lines) {
				return lines[i+1], true
			}
		}
	}
	for i, line := range lines {
		if m := ratingLine().FindStringSubmatch(line.value); m != nil && m[1] == "" {
			continue
		}
		if !creditLine().MatchString(line.value) && (!hasInit || i > 0 || len(lines) == 1 || !classLine().MatchString(line.value)) {
			if m := ratingLine().FindStringSubmatch(line.value); m != nil && m[1] != "" && strings.ContainsFunc(line.value[len(m[1]):], unicode.IsDigit) {
				line.value = m[1]
			}
			return line, !hasInit
		}
	}
	return field{}, false
}
