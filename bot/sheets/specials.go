package sheets

import (
	"slices"
	"strings"

	"undertow/rules"
)

// addSpell adds a spell unless the sheet has one of that name, and reports whether it did.
func (b *builder) addSpell(spell rules.Spell) bool {
	if len(b.Sheet.Spells) >= rules.MaxSpells || b.Sheet.SpellNamed(spell.Name) >= 0 {
		b.markEach("spells", Missing, "left out, as a name is used twice or there are too many", spell.Name)
		return false
	}
	b.Sheet.Spells = append(b.Sheet.Spells, spell)
	return true
}

// addDescribed is addSpell for one that was read from prose.
func (b *builder) addDescribed(spell rules.Spell) bool {
	added := b.addSpell(spell)
	if added {
		b.markEach("spells", Assumed, "only the first save, damage and condition of each description", spell.Name)
	}
	return added
}

func (b *builder) markSpellLists() {
	b.mark("spells", Missing, "lists of spells are not read")
}

// spellFor returns the name of the spell that a hit's rider stands for, or none. "poison" finds "Black Smear Poison".
func (b *builder) spellFor(rider string) string {
	if at := b.Sheet.SpellNamed(rider); at >= 0 {
		return b.Sheet.Spells[at].Name
	}
	var names []string
	for _, spell := range b.Sheet.Spells {
		if name := strings.ToLower(spell.Name); rider != "" && (strings.HasSuffix(name, " "+rider) || strings.HasSuffix(rider, " "+name)) {
			names = append(names, spell.Name)
		}
	}
	if len(names) != 1 {
		return ""
	}
	return names[0]
}

// onHit returns the spell of a hit's first rider that has one, and marks the other riders.
func (b *builder) onHit(weapon string, riders []string) (spell string) {
	for _, rider := range riders {
		if name := b.spellFor(riderName(rider)); name != "" && spell == "" {
			spell = name
		} else {
			b.leaveRiders(weapon, []string{rider})
		}
	}
	return spell
}

func (b *builder) leaveRiders(attack string, riders []string) {
	for _, rider := range riders {
		b.markEach(attack+" on-hit", Missing, "left to the GM", tidy(rider, rules.MaxItemName))
	}
}

// addRay adds a ranged attack of pure energy as a spell, since water does not hinder it as it does a missile.
// It reports false if another spell has the name.
func (b *builder) addRay(name string, attack int, damage rules.Damage) bool {
	if at := b.Sheet.SpellNamed(name); at >= 0 {
		have := b.Sheet.Spells[at]
		return have.Attack != nil && *have.Attack == attack && have.Damage.String() == damage.String()
	}
	return b.addSpell(rules.Spell{Name: name, Attack: &attack, Damage: damage})
}

// withStep adds a step to a routine, as more of the last if it is the same.
func withStep(routine rules.Routine, step rules.RoutineStep) rules.Routine {
	if last := len(routine) - 1; last >= 0 && routine[last].Weapon == step.Weapon && routine[last].Modifier == step.Modifier {
		routine[last].Count += step.Count
		return routine
	}
	return append(routine, step)
}

func (b *builder) addUndead(kind string) {
	if hasWord(strings.ToLower(kind), rules.Undead) {
		b.keepTrait(rules.Undead)
	}
}

var (
	// usesADay matches a limit such as "3/day" or "12 rounds/day".
	usesADay = pattern(`\d+(?: \w+)?/\w+`)
	// quietTraits are senses, talk, and what other fields of the sheet already say.
	quietTraits = strings.Split("darkvision,vision,blindsense,blindsight,tremorsense,lifesense,scent,keen,echolocation,sight,sense,senses,see in darkness,"+
		"true seeing,telepathy,telepathic,empathy,speak,tongues,mimicry,amphibious,hold breath,deep breath,water breathing,"+
		"improved grab,multiattack,traits,see text,none,spells,spell-like,psi-like,weaknesses,immunities,subtype", ",")
)

// addTrait adds a name for the GM to be reminded of, without its note in brackets. It passes over those that say nothing in a fight.
func (b *builder) addTrait(name string) {
	name, _ = brackets(strings.ToLower(clip(name, maxTitle)))
	if strings.Contains(name, "/") {
		name = usesADay().ReplaceAllString(name, "")
	}
	if name = strings.Trim(name, " .-"); hasWord(name, quietTraits...) || strings.Contains(name, "amphibious") || name == "grab" {
		return
	}
	b.keepTrait(strings.TrimPrefix(name, "and "))
}

// keepTrait adds a trait, whatever it is.
func (b *builder) keepTrait(name string) {
	trait := rules.TraitName(tidy(strings.ReplaceAll(strings.ReplaceAll(name, ",", ""), ";", ""), rules.MaxItemName))
	switch {
	case trait == "" || !isLetter(trait[0]) || slices.Contains(b.Sheet.Traits, trait):
	case len(b.Sheet.Traits) >= rules.MaxTraits:
		b.markEach("traits", Missing, "left out, as there are too many", trait)
	default:
		b.Sheet.Traits = append(b.Sheet.Traits, trait)
	}
}

const notFound = "not found, so the game's default"

// setStat sets an optional number, or marks that the block lacks it.
func (b *builder) setStat(option string, to **int, value int, found bool) {
	if found {
		*to = &value
	} else {
		b.markEach("numbers", Missing, notFound, option)
	}
}
