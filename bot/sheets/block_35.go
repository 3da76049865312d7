package sheets

import (
	"slices"
	"strings"

	"undertow/rules"
)

var (
	tableLabels = newLabels(true, "hit dice,initiative,init,speed,armor class,armour class,ac,base attack/grapple,base attack,base atk,bab,"+
		"attacks,attack,full attack,damage:,space/reach,face/reach,space,special attacks,special qualities,saves,abilities,skills,feats,"+
		"environment,climate/terrain,organization,challenge rating,treasure,possessions,alignment,advancement,level adjustment")
	tableHitPoints = pattern(`(?i)([\d,]*\d) ?(?:hp|hit points)\b`)
)

// table is a 3.5 stat block, with a column for each creature.
type table struct {
	fields
	columns int
	cells   map[string][]string
	// passages and holding come from the prose below, which all the columns share.
	passages []passage
	holding  string
	// described holds the names of the abilities whose prose an earlier column has taken its numbers from.
	described map[string]bool
}

// readTable leaves out, with a mark on the others, a column that cannot be read.
func readTable(k block) ([]Draft, error) {
	rows := tableLabels.split(k.body)
	if end := rows.index("challenge rating"); end+1 < len(rows) { // The prose below reuses labels, such as Skills.
		rows = slices.Concat(rows[:end], slices.DeleteFunc(rows[end:], func(f field) bool { return f.label != "possessions" }))
	}
	t := table{fields: rows, columns: len(k.head.names), cells: map[string][]string{}, described: map[string]bool{}}
	if t.columns > rules.MaxCreatures {
		return nil, tooManyCreatures()
	}
	t.passages, t.holding = thirdPassages(k.body), holdingText(k.body)
	var drafts []Draft
	var refusals []error
	for column := range t.columns {
		b := k.head.start(column, "3.5 stat block", rules.Edition35)
		t.read(b, column, k.head.kinds[column])
		if draft, err := b.finish(); err != nil {
			refusals = append(refusals, err)
		} else {
			drafts = append(drafts, draft)
		}
	}
	if drafts == nil {
		return nil, refusals[0]
	}
	for i := range drafts {
		for _, err := range refusals {
			drafts[i].Marks = append(drafts[i].Marks, Mark{Field: "creature", Kind: Missing, Why: "another column is left out. " + err.Error()})
		}
	}
	return drafts, nil
}

func (t table) read(b *builder, column int, kind string) {
	cell := func(labels ...string) string { return t.cell(b, column, labels...) }
	optional := func(labels ...string) string { return t.optionalCell(b, column, labels...) }
	dice := cell("hit dice")
	if m := tableHitPoints().FindStringSubmatch(dice); m != nil {
		b.Sheet.MaxHP = number(m[1])
	} else {
		b.unreadable("hp", dice)
	}
	b.setLevel(dice)
	armour := cell("armor class", "armour class", "ac")
	b.Sheet.AC = b.firstNumber("ac", armour)
	b.setThirdScores(cell("abilities"))
	b.setSpeeds(cell("speed"))
	b.setThreeSaves(cell("saves"))
	skills := optional("skills")
	b.setThirdStats(optional("initiative", "init"), armour, skills)
	base := optional("base attack/grapple", "base attack", "base atk", "bab")
	b.setBaseAttack(base)
	b.setGrapple(after(base, "grapple", "grp", "/"))
	t.readOffence(b, column)
	b.addArmourFrom(armour)
	if t.columns == 1 {
		b.addGearList(listOnly(clip(t.raw("possessions"), maxField)))
	}
	b.setThirdSkills(skills)
	qualities := optional("special qualities")
	b.addQualities(strings.ToLower(qualities))
	b.addTypeTraits(kind)
	if t.columns == 1 {
		qualities += breathingIn(t.passages)
	}
	b.setThirdBreathing(kind, qualities, t.holding)
	if hasEndurance(t.get("feats")) {
		b.Sheet.Endurance = hasEndurance(optional("feats"))
	}
}

func (t table) readOffence(b *builder, column int) {
	specials := t.specials(t.optionalCell(b, column, "special attacks"))
	b.addThirdSpecials(specials)
	if t.index("damage:") < len(t.fields) && t.index("full attack") == len(t.fields) {
		b.mark("weapons", Missing, "attacks whose damage is on a row of its own are not read")
		return
	}
	reach := readReach(after(t.optionalCell(b, column, "space/reach", "face/reach", "space"), "ft./", "ft/", "ft. /", "feet/", "reach"))
	single := b.addThirdAttacks(t.optionalCell(b, column, "attack", "attacks"), false, reach)
	b.setRoutine(append(b.addThirdAttacks(t.optionalCell(b, column, "full attack"), false, reach), single...))
	b.checkArmed()
	b.setThirdGrabs(specials)
}

// specials reads a cell of special attacks. Prose that several columns share gives the numbers of only one of them,
// which is taken to be the first that lists the ability, and only if the prose has no second DC.
func (t table) specials(list string) []thirdSpecial {
	specials := thirdSpecials(list, t.passages)
	if t.columns == 1 {
		return withUnlisted(specials, t.passages)
	}
	for i := range specials {
		s := &specials[i]
		first, hasDC := nextDC(s.text, 0)
		second, hasTwo := nextDC(s.text, first.end)
		damage := damageIn(s.text)
		if name := strings.ToLower(s.name); name == "improved grab" {
			continue
		} else if t.described[name] && (hasDC || damage != nil) || hasTwo && second.dc != first.dc {
			s.text = "the save dc differs among the columns"
		} else {
			t.described[name] = true
		}
	}
	return specials
}
