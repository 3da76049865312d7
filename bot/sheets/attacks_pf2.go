package sheets

import (
	"slices"
	"strings"

	"undertow/rules"
	"undertow/rules/catalog"
)

var (
	// strikeStart tells a Strike from a sentence that starts with "Melee".
	strikeStart = pattern(`^[^.]{0,90}[+-] ?\d`)
	// strikeForm matches "jaws +10 [+5/+0] (agile), damage 1d10+4 piercing", in lower case.
	strikeForm = pattern(`^(.*?[a-z)]) ?([+-]) ?(\d+)(?:/[+-]\d+)* ?(?:\[[^\]]*\] ?|\([+-]\d[^)]*\) ?)?(?:\(([^)]*)\))?[ ,;.]*(?:(damage|effect):? ?(.*))?$`)
)

func (b *builder) addStrikes(passages []passage) {
	strikes, magical := 0, 0
	for _, p := range passages {
		if p.name != "melee" && p.name != "ranged" || b.err != nil {
			continue
		}
		text := strings.TrimSpace(p.text[len(actionCost().FindString(p.text)):])
		m := strikeForm().FindStringSubmatch(clip(text[:sentenceEnd(text, 0)], 2*maxTitle))
		if m == nil {
			b.mark("weapons", Missing, "%s cannot be read, and is left out", quote(text))
			continue
		}
		if strikes++; hasWord(m[4], "magical") {
			magical++
		}
		spec := catalog.WeaponSpec{Name: tidy(strings.ReplaceAll(m[1], ",", ""), rules.MaxItemName), Attack: new(number(m[2] + m[3]))}
		b.addStrike(spec, p.name == "ranged", m[4], m[6])
	}
	b.checkArmed()
	if magical > 0 && magical == strikes {
		b.keepTrait(rules.MagicWeapons)
	} else if magical > 0 {
		b.mark("weapons", Missing, "only some Strikes are magical, which is left to the GM")
	}
	if constrict := passageNamed(passages, "constrict", "greater constrict"); constrict.name != "" {
		b.setPF2Constriction(constrict)
	}
}

func (b *builder) addStrike(spec catalog.WeaponSpec, ranged bool, traits, effect string) {
	hit := readHit(effect)
	improved := hit.dropRider("improved grab")
	// A hold with rules of its own, such as a tongue grab, stays among the riders to be marked.
	if hit.dropRider("grab") || improved || slices.ContainsFunc(hit.riders, func(rider string) bool { return strings.HasSuffix(rider, " grab") }) {
		spec.Grab = &rules.Grab{}
	}
	if improved {
		b.keepTrait("improved-grab")
	}
	if spec.Grab == nil || hit.damage != nil {
		b.markHit(spec.Name, effect, hit)
	}
	spec.TypedDamage, spec.OnHit, spec.Kind = &hit.damage, b.onHit(spec.Name, hit.riders), b.kind(spec.Name, ranged)
	b.setStrikeTraits(&spec, traits)
	if item := b.item(b.wield(spec)); item != nil && hasWord(traits, "nonlethal") {
		item.Weapon.Nonlethal = true
	}
}

// setStrikeTraits takes a Strike's traits as complete, so that the built-in tables add none.
func (b *builder) setStrikeTraits(spec *catalog.WeaponSpec, traits string) {
	reach, _ := leadingBonus(after(traits, "reach"))
	spec.Agile, spec.Deadly, spec.Reach = new(hasWord(traits, "agile")), new(0), new(beyondUsual(reach))
	for _, trait := range splitList(traits) {
		word, rest := nextWord(trait)
		rest = strings.TrimPrefix(strings.TrimSpace(rest), "increment ")
		figure := number(rest[:digitsEnd(rest, 0)])
		switch word {
		case "range", "thrown":
			if figure > 0 {
				spec.Range = &figure
			}
		case "deadly":
			_, sides, _ := strings.Cut(rest, "d")
			if spec.Deadly = new(number(sides)); figure > 1 {
				b.mark(spec.Name+" deadly", Assumed, "one die of %s", rest)
			}
		case "versatile":
			damage := *spec.TypedDamage
			if other, ok := rules.ParseDamageType(rest); ok && other.Physical() != 0 && damage != nil && damage[0].Type.Physical() != 0 {
				damage[0].Type = mixed(damage[0].Type, other)
			}
		case "fatal":
			b.leaveRiders(spec.Name, []string{trait})
		}
	}
}
