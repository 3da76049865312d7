package sheets

import (
	"strings"

	"golang.org/x/text/cases"
	"golang.org/x/text/language"

	"undertow/rules"
)

var (
	creatureRating = pattern(`^(.*?)[ (,-]*(?i:creature) ?(-? ?\d{1,2})(?:\)|x|$)`)
	modifierLine   = pattern(`^(?i:str):? ?[+-] ?\d+[,; ]+(?i:dex)`)
)

// pf2Heading reads what stands above the armour class in a PF2 block. It knows one by
// its Perception line, with a line such as "Crocodile Creature 2" above that or ability modifiers below.
func pf2Heading(above string) (heading, bool) {
	lines := linesAbove(above, 120)
	modifiers := false
	for i, line := range lines {
		if _, ok := numberAfter(line.value, "ac"); ok {
			break // That is the block before.
		}
		if _, ok := afterLabel(line.value, "str"); ok {
			modifiers = modifierLine().MatchString(flatten(clip(above[line.at:], 30)))
		}
		if isPerceptionLine(line.value) {
			h := namePF2(lines[i+1:], line.at)
			return h, modifiers || h.level != nil
		}
	}
	return heading{}, false
}

func isPerceptionLine(line string) bool {
	if rest, ok := afterLabel(line, "senses"); ok {
		line = rest
	}
	bonus, ok := afterLabel(line, "perception")
	return ok && startsWith(bonus, "+", "-")
}

// namePF2 reads the name, the level and the traits from the lines above Perception, nearest first.
func namePF2(lines []field, perception int) heading {
	h := heading{at: perception, names: []string{""}, kinds: []string{""}, guessed: true}
	traits := ""
	for i, line := range lines[:min(len(lines), 24)] {
		value := flatten(line.value)
		m := creatureRating().FindStringSubmatch(value)
		if m == nil {
			if lower := strings.ToLower(value); !startsWith(lower, "source", "recall knowledge", "unspecific lore", "specific lore", "legacy") {
				traits = lower + " " + traits
			}
			continue
		}
		level, _ := leadingBonus(m[2])
		h.at, h.names[0], h.level, h.guessed = line.at, m[1], &level, false
		if traits += strings.ToLower(value[len(m[0]):]); m[1] == "" && i+1 < len(lines) {
			h.at, h.names[0] = lines[i+1].at, flatten(lines[i+1].value)
		}
		break
	}
	if h.level == nil && len(lines) > 1 { // With no level, the name is taken to stand above one line of traits.
		h.at, h.names[0], traits = lines[1].at, flatten(lines[1].value), strings.ToLower(lines[0].value)
	}
	if name := h.names[0]; name == strings.ToUpper(name) { // The books print names in capitals.
		h.names[0] = cases.Title(language.English).String(name)
	}
	h.kinds[0] = pf2Kind(traits)
	return h
}

// pf2Kind picks out the size and the traits that matter. A copy from the web can lose the spaces between them.
func pf2Kind(traits string) (kind string) {
	for _, size := range rules.Sizes()[2:] {
		if strings.Contains(traits, string(size)) {
			kind = string(size)
		}
	}
	for _, trait := range []string{"amphibious", "aquatic", "construct", "elemental", "undead"} {
		if strings.Contains(traits, trait) {
			kind += " " + trait
		}
	}
	return kind
}
