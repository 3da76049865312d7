package sheets

import (
	"cmp"
	"slices"
	"strings"

	"undertow/rules"
	"undertow/rules/catalog"
)

var (
	gearLabel = pattern(`(?i)^(?:(?:and|plus) )?(?:(?:other|combat)(?: gear:?)?(?: |$)|gear(?: |$))?(?:plus )?`)
	notGear   = pattern(`(?i)^(?:[\d,. ]+[pgsce]p\b|\d+d\d|.*\b(?:treasure|coins)$|none$|-*$)`)
	munition  = pattern(`\b(?:arrow|bolt|bullet)s$`)
	gearCount = pattern(`^(\d+) (\pL.*)$|^(.*?) ?[(\[](\d+)[)\]]$`)
)

type gearEntry struct {
	name  string
	count int
}

// addGearList adds the items of a list such as "leather armor, shortbow with 20 arrows, oil (2), 36 gp".
func (b *builder) addGearList(list string) {
	var entries []gearEntry
	for i, entry := range splitList(strings.ReplaceAll(list, " with ", ", with ")) {
		if !b.room(i + 1) {
			return
		}
		name, count := strings.ReplaceAll(clip(entry, maxTitle), ", with ", " with "), 1
		name = strings.TrimSuffix(strings.TrimPrefix(gearLabel().ReplaceAllString(name, ""), "with "), ".")
		if notGear().MatchString(name) {
			continue
		}
		if m := gearCount().FindStringSubmatch(name); m != nil && !hasWord(m[2], "ft", "feet", "days") {
			name, count = m[2]+m[3], max(number(m[1]+m[4]), 1)
		}
		entries = append(entries, gearEntry{tidy(name, rules.MaxItemName), count})
	}
	b.addEntries(entries)
}

// addEntries adds gear that is known only by name, with one mark for all that the tables lack.
func (b *builder) addEntries(entries []gearEntry) {
	var unknown []string
	for _, entry := range entries {
		if entry.name != "" && !b.addGear(entry.name, entry.count) && !slices.Contains(unknown, entry.name) {
			unknown = append(unknown, entry.name)
		}
	}
	if unknown != nil {
		b.mark("gear weight", Missing, "0 for %s", shorten(strings.Join(unknown, ", "), maxTitle))
	}
}

// addGear reports whether the item's weight is known.
func (b *builder) addGear(name string, count int) bool {
	if held := b.wielded(name); held != nil {
		held.Count = max(held.Count, count)
		return true
	}
	item, ok := b.armour(name)
	if ok && b.wears(isShield(name)) {
		if b.item(name) != nil {
			return true
		}
		item.Penalty, item.Strength = 0, 0 // A spare.
	}
	if ok {
		b.shielded, b.armoured = b.shielded || isShield(name), b.armoured || !isShield(name)
	} else {
		item, ok = catalog.GearFor(b.edition, b.Sheet.Size, name)
	}
	if ammunition := munition().FindString(name); !ok && ammunition != "" {
		item, ok = catalog.GearFor(b.edition, b.Sheet.Size, ammunition)
	}
	if !ok {
		item, ok = b.spareWeapon(name)
	}
	item.Name, item.Count, item.Weapon = name, count, nil
	if ok {
		b.markGear(item)
	}
	b.carry(item)
	return ok
}

// spareWeapon finds a built-in weapon, but not in a name such as "scroll of flame dagger" or "crossbow bolts".
func (b *builder) spareWeapon(name string) (rules.Item, bool) {
	head, _, _ := strings.Cut(strings.ToLower(name), " of ")
	if hasWord(head, "bolt", "bolts", "arrow", "arrows", "bullet", "bullets", "stones") {
		return rules.Item{}, false
	}
	return b.known(head)
}

// wielded returns the weapon that a list of gear names again, perhaps in other words.
func (b *builder) wielded(name string) *rules.Item {
	bare, _ := brackets(name)
	if held := cmp.Or(b.item(name), b.item(bare)); held != nil && held.Weapon != nil {
		return held
	}
	if listed, ok := b.spareWeapon(name); ok {
		for i, held := range b.Sheet.Items {
			if held.Weapon != nil && held.Weapon.Base == listed.Weapon.Base {
				return &b.Sheet.Items[i]
			}
		}
	}
	return nil
}
