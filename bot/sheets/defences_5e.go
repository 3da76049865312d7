package sheets

import (
	"strings"

	"undertow/rules"
)

// ordinaryWeapons matches "bludgeoning, piercing, and slashing from nonmagical attacks that aren't silvered".
var ordinaryWeapons = pattern(`((?:(?:bludgeoning|piercing|slashing)[, ]+(?:and )?)+)(?:damage )?(?:from|that is) non-?magical([^;]*)|non-?magical ((?:(?:bludgeoning|piercing|slashing)[, ]*(?:and )?)+)(?:damage)?$`)

func (b *builder) setFifthDefences(f fields) {
	for _, line := range f {
		switch {
		case strings.Contains(line.label, "resist"):
			b.addFifthDefences("resist", line.value, &b.Sheet.Resist, b.addResistance)
		case strings.Contains(line.label, "immun"):
			b.addFifthDefences("immune", line.value, &b.Sheet.Immune, b.addImmunity)
		case strings.Contains(line.label, "vulnerab"):
			b.addFifthDefences("weak", line.value, &b.Sheet.Weak, b.addWeakness)
		}
	}
}

func (b *builder) addFifthDefences(option, list string, to *rules.Defences, add func(entry string)) {
	for group := range strings.SplitSeq(strings.ToLower(flatten(clip(list, 3*maxTitle))), ";") {
		var weapons []string
		if strings.Contains(group, "magical") {
			weapons = ordinaryWeapons().FindStringSubmatch(group)
		}
		if weapons != nil {
			group = strings.TrimSuffix(group, weapons[0])
		}
		if hasWord(group, "from", "while", "nonmagical") && (!strings.Contains(group, "(") || weapons == nil && strings.Contains(group, "nonmagical")) { // The limit may cover the whole group.
			b.leaveDefence(option, group)
			group = ""
		}
		for _, entry := range listEntries(group) {
			add(entry)
		}
		if weapons != nil {
			*to = append(*to, againstOrdinary(weapons[1]+weapons[3], weapons[2])...)
		}
	}
}

// againstOrdinary returns the defences against weapons of the types that are not magic, nor of a metal that the limit names.
func againstOrdinary(types, limit string) (defences rules.Defences) {
	unless := "magic"
	for _, metal := range []string{"silver", "adamantine", "cold iron"} {
		if strings.Contains(limit, metal) {
			unless += " or " + metal
		}
	}
	if rules.DamageType(types).Physical() == rules.Piercing|rules.Slashing|rules.Bludgeoning {
		return rules.Defences{{Against: rules.PhysicalDamage, Unless: unless}}
	}
	for name := range strings.SplitSeq(rules.DamageType(types).Physical().String(), "/") {
		defences = append(defences, rules.Defence{Against: name, Unless: unless})
	}
	return defences
}
