package sheets

import (
	"cmp"
	"slices"
	"strings"

	"undertow/rules"
)

// thirdSpecial is an entry such as "trample (2d6+9, DC 20)" in a list of special attacks, with the text of its description.
type thirdSpecial struct {
	passage
	// entry is all of it, and detail what follows the name. Both are in lower case, and empty if it is only described.
	entry, detail string
}

// thirdSpecials pairs the entries of lists with the passages that describe them.
func thirdSpecials(list string, passages []passage) (specials []thirdSpecial) {
	for _, entry := range splitList(strings.ToLower(clip(list, maxField))) {
		entry = clip(strings.TrimPrefix(entry, "and "), 2*maxTitle)
		end := strings.IndexAny(entry+"(", "(+0123456789")
		name := tidy(entry[:end], rules.MaxItemName)
		if name = strings.Trim(name, " -."); name == "" || len(specials) > maxPassages {
			continue
		}
		s := thirdSpecial{passage: passageNamed(passages, name), entry: entry, detail: strings.Trim(entry[end:], "() .")}
		s.name = cmp.Or(s.name, name)
		specials = append(specials, s)
	}
	return specials
}

// withUnlisted adds the passages that no entry names, such as a poison's.
func withUnlisted(specials []thirdSpecial, passages []passage) []thirdSpecial {
	for _, p := range passages {
		if !slices.ContainsFunc(specials, func(s thirdSpecial) bool { return s.textAt == p.textAt }) {
			specials = append(specials, thirdSpecial{passage: p})
		}
	}
	return specials
}

func specialNamed(specials []thirdSpecial, names ...string) (thirdSpecial, bool) {
	at := slices.IndexFunc(specials, func(s thirdSpecial) bool { return slices.Contains(names, strings.ToLower(s.name)) })
	if at < 0 {
		return thirdSpecial{}, false
	}
	return specials[at], true
}

// commonAbilities are those whose save and effect are in the game's rules, so that a block gives only numbers.
var commonAbilities = map[string]rules.Spell{
	"breath weapon":           {Save: rules.Dexterity},
	"trample":                 {Save: rules.Dexterity},
	"tail sweep":              {Save: rules.Dexterity},
	"channel negative energy": {Save: rules.Wisdom},
	"burn":                    {Save: rules.Dexterity, Effect: "on fire"},
	"distraction":             {Save: rules.Constitution, Effect: "nauseated", Rounds: 1},
	"frightful presence":      {Save: rules.Wisdom, Effect: "shaken"},
	"paralysis":               {Save: rules.Constitution, Effect: "paralyzed"},
	"stench":                  {Save: rules.Constitution, Effect: "sickened"},
	"stunning fist":           {Save: rules.Constitution, Effect: "stunned", Rounds: 1},
}

// addThirdSpecials makes a spell of each special that calls for a save, and a trait of each other that a list names.
func (b *builder) addThirdSpecials(specials []thirdSpecial) {
	for _, s := range specials {
		name := strings.ToLower(s.name)
		if hasWord(name, "spells", "spell-like", "psi-like", "psionics") {
			b.markSpellLists()
		}
		if name == "constrict" || name == "grab" || name == "improved grab" || b.addThirdSpell(s) {
			continue
		}
		if _, hasDC := nextDC(s.detail+" "+s.text, 0); hasDC || strings.Contains(s.text, "save dc") {
			b.markEach("spells", Missing, "left to the GM", s.name)
		}
		b.addTrait(s.entry)
	}
}

func (b *builder) addThirdSpell(s thirdSpecial) bool {
	name := strings.ToLower(s.name)
	listed, hasDC := nextDC(s.detail, 0)
	if name == "energy drain" { // Its save comes a day later.
		return false
	}
	if hit := readHit(s.detail); name == "death roll" && hit.damage != nil {
		return b.addSpell(rules.Spell{Name: s.name, Damage: hit.damage, Effect: "prone", HeldOnly: true, Note: "Only after a won grapple check."})
	}
	call, described := findSave(s.text)
	if !described && hasDC {
		call, described = findSaveWithoutDC(s.text)
	}
	call.dc = cmp.Or(listed.dc, call.dc)
	inEntry, stated := findSave(s.detail)
	common, known := commonAbilities[name]
	numbers, _ := listedDamage(s.detail)
	switch {
	case stated && (numbers != nil || !described):
		spell, ok := b.spellAt(passage{name: s.name, text: s.detail}, inEntry)
		if spell.Damage == nil && numbers != nil {
			spell.Damage, spell.Effect = numbers, ""
		}
		return ok && b.addDescribed(spell)
	case known && (hasDC && (numbers != nil || !described) || described && name == "trample" && numbers != nil):
		common.Name, common.DC = s.name, call.dc
		return b.addCommon(common, s.detail)
	case described:
		spell, ok := b.spellAt(s.passage, call)
		return ok && b.addDescribed(spell)
	}
	return false
}

// listedDamage finds the damage among the numbers of an entry, as in "40-ft. cone, DC 19, 6d10 fire".
func listedDamage(detail string) (rules.Damage, []string) {
	if _, inside := brackets("(" + detail[strings.IndexByte(detail, '(')+1:] + ")"); len(inside) > 0 {
		detail = inside[0]
	}
	for _, piece := range splitList(detail) {
		if hit := readHit(piece); startsWithDice(piece) && hit.damage != nil && !hasWord(piece, "round", "rounds", "minutes", "hours") {
			return hit.damage, hit.riders
		}
	}
	return nil, nil
}

var listedTime = pattern(`\d+(?:d\d+)?(?:\+\d+)? (?:round|minute|hour)`)

// addCommon completes one of the commonAbilities from the numbers of its entry.
func (b *builder) addCommon(spell rules.Spell, detail string) bool {
	damage, riders := listedDamage(detail)
	lasts := ""
	switch name := strings.ToLower(spell.Name); {
	case name == "burn" && damage != nil:
		b.burn = rules.Damage{{Dice: damage[0].Dice, Type: rules.Fire}}
		lasts = "It takes " + b.burn.String() + " a round for 1d4 rounds"
	case spell.Effect == "" && damage == nil:
		return false
	case spell.Effect == "":
		spell.Damage, spell.OnSave = damage, rules.HalfOnSave
		if name == "channel negative energy" && damage[0].Type == "" {
			damage[0].Type = "negative"
		}
	case spell.Rounds == 0:
		spell.Rounds, lasts = durationIn("for " + listedTime().FindString(detail))
	}
	spell.Note = noteOf([]string{areaIn(detail), lasts})
	added := b.addSpell(spell)
	if added {
		b.markEach("spells", Assumed, "the save and effect that the game's rules give", spell.Name)
		b.leaveRiders(spell.Name, riders)
	}
	return added
}
