package sheets

import (
	"strings"

	"undertow/rules"
	"undertow/rules/catalog"
)

var armourPart = pattern(`^\+\d+ (.+)`)

func isShield(name string) bool { return hasWord(strings.ToLower(name), "shield", "buckler") }

func isArmour(name string) bool {
	name, _, _ = strings.Cut(strings.ToLower(name), " of ")
	return isShield(name) || hasWord(name, "armor", "armour", "mail", "chainmail", "plate", "breastplate", "chain shirt", "leather", "padded", "hide", "splint")
}

// wears reports whether a shield, or else a suit of armour, is on the sheet.
func (b *builder) wears(shield bool) bool { return shield && b.shielded || !shield && b.armoured }

// armour finds built-in armour or a shield by the last words of its name, and allows for what it is made of.
func (b *builder) armour(name string) (rules.Item, bool) {
	if !isArmour(name) {
		return rules.Item{}, false
	}
	lower := strings.ToLower(name)
	head, _, _ := strings.Cut(lower, " of ")
	head, _ = brackets(head)
	words := strings.Fields(head)
	for from := max(len(words)-4, 0); from < len(words); from++ {
		if hasWord("masterwork mwk mw magic magical mithral darkwood broken", words[from]) || words[from][0] == '+' {
			continue
		}
		item, ok := catalog.GearFor(b.edition, b.Sheet.Size, strings.Join(words[from:], " "))
		if !ok {
			continue
		}
		switch {
		case b.edition != rules.Edition35 && b.edition != rules.EditionPF1:
		case hasWord(lower, "mithral"):
			item.Penalty, item.Weight = item.Penalty-3, item.Weight/2
		case hasWord(lower, "darkwood"):
			item.Penalty, item.Weight = item.Penalty-2, item.Weight/2
		case hasWord(lower, "masterwork", "mwk", "mw", "magic", "magical", "adamantine", "dragonhide") || strings.Contains(lower, "+"):
			item.Penalty--
		case hasWord(lower, "broken"):
			item.Penalty *= 2
		}
		item.Name, item.Penalty = name, max(item.Penalty, 0)
		return item, true
	}
	return rules.Item{}, false
}

// addArmourFrom adds what an armour class names in brackets, as in "15 (+1 Dex, +2 leather, +2 heavy shield)" or "16 (chain shirt, shield)".
// It takes a shield from a second figure too, because printed skills allow for it.
func (b *builder) addArmourFrom(class string) {
	_, groups := brackets(clip(class, 2*maxTitle))
	for _, part := range splitList(strings.Join(groups, ",")) {
		if m := armourPart().FindStringSubmatch(part); m != nil {
			part = m[1]
		}
		name := tidy(part, rules.MaxItemName)
		if _, ok := b.armour(name); ok && !b.wears(isShield(name)) && !isDigit(name[0]) {
			b.addGear(name, 1)
		} else if !ok && isArmour(name) && !hasWord(strings.ToLower(name), "natural", "mage", "bracers", "spell") {
			b.mark("armor-penalty", Missing, "%s is not in the built-in table, so it has no weight or penalty", quote(name))
		}
	}
}

// checkArmour marks an armour or shield bonus that no listed gear explains.
func (b *builder) checkArmour(class string) {
	_, groups := brackets(strings.ToLower(clip(class, 2*maxTitle)))
	for _, part := range splitList(strings.Join(groups, ",")) {
		if m := armourPart().FindStringSubmatch(part); m != nil && (m[1] == "armor" || m[1] == "shield") && !b.wears(m[1] == "shield") {
			b.mark("armor-penalty", Missing, "no built-in item explains %s, so it has no weight or penalty", quote(part))
		}
	}
}
