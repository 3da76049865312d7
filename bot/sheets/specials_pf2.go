package sheets

import (
	"slices"
	"strings"

	"undertow/rules"
)

// addPF2Abilities makes a spell of each ability that calls for a save, and a trait of each other.
func (b *builder) addPF2Abilities(passages []passage) {
	for _, p := range passages {
		name := strings.ToLower(p.name)
		if p.name == "spells" {
			b.markSpellLists()
		}
		if p.name == name || slices.Contains([]string{"constrict", "greater constrict", "grab", "improved grab"}, name) {
			continue
		}
		spell, saved := b.readSave(p)
		call, hasDC := nextDC(p.text, 0)
		switch {
		case saved:
			b.addDescribed(spell)
		case hasDC && name == "frightful presence":
			b.addSpell(rules.Spell{Name: p.name, Save: rules.Wisdom, DC: call.dc, Effect: "frightened 2", Note: "A success leaves frightened 1, and a critical failure frightened 4."})
			b.markEach("spells", Assumed, "the save and effect that the game's rules give", p.name)
		case hasDC:
			b.markEach("spells", Missing, "left to the GM", p.name)
		}
		if !saved || hasWord(clip(p.text, 80), "aura") {
			b.addTrait(name)
		}
	}
}

// setPF2Constriction reads "1d8+9 bludgeoning, DC 25 (grabbed by claws only)".
func (b *builder) setPF2Constriction(p passage) {
	text := strings.TrimLeft(p.text[len(actionCost().FindString(p.text)):], " .")
	printed, _, _ := strings.Cut(text[:sentenceEnd(text, 0)], "dc")
	hit := readHit(strings.TrimPrefix(strings.TrimRight(printed, " ,(."), "damage "))
	if hit.damage == nil {
		hit = printedHit{}
		hit.damage = damageIn(text)
	}
	grabbers, alone := b.grabbers(), rules.Spell{Name: "constrict", Damage: hit.damage}
	call, hasDC := nextDC(text, 0)
	if hasDC {
		alone.Save, alone.DC = rules.Constitution, call.dc
	} else {
		b.mark("constrict-dc", Missing, "none is given")
	}
	if hit.damage == nil || len(grabbers) == 0 {
		b.addLoneConstriction(alone)
		return
	}
	only, _, _ := strings.Cut(after(text, "(grabbed by"), "only")
	for _, item := range narrowed(grabbers, only) {
		item.Weapon.Grab.Constrict, item.Weapon.Grab.ConstrictDC = hit.damage, call.dc
	}
	b.leaveRiders("constrict", hit.riders)
}
