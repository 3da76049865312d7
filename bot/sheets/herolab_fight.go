package sheets

import (
	"cmp"
	"slices"
	"strings"

	"undertow/rules"
)

// heroSpecial is a special ability, such as "Grab (Large) (Ex)" or "Energy Resistance, Fire (10)".
type heroSpecial struct {
	Name        string `xml:"name,attr"`
	Description string `xml:"description"`
}

// heroFight is what a character's XML says for the fight.
type heroFight struct {
	Initiative struct {
		Total loose `xml:"total,attr"`
	} `xml:"initiative"`
	Attack struct {
		Base     loose         `xml:"baseattack,attr"`
		Specials []heroSpecial `xml:"special"`
	} `xml:"attack"`
	Maneuvers struct {
		heroManeuver
		Types []heroManeuver `xml:"maneuvertype"`
	} `xml:"maneuvers"`
	Reductions  []heroNamed `xml:"damagereduction>special"`
	Immunities  []heroNamed `xml:"immunities>special"`
	Resistances []heroNamed `xml:"resistances>special"`
	Weaknesses  []heroNamed `xml:"weaknesses>special"`
	Memorized   []heroNamed `xml:"spellsmemorized>spell"`
	Known       []heroNamed `xml:"spellsknown>spell"`
	SpellLike   []heroNamed `xml:"spelllike>special"`
}

type heroManeuver struct {
	Name string `xml:"name,attr"`
	CMB  loose  `xml:"cmb,attr"`
	CMD  loose  `xml:"cmd,attr"`
}

func (c *heroCharacter) readStats(b *builder) {
	s := &b.Sheet
	for _, save := range saveKeys[1:] {
		var bonus loose
		for _, stored := range c.Saves {
			if strings.EqualFold(stored.Abbr, save.short) {
				bonus = stored.Save
			}
		}
		b.setStored(save.option, s.SaveField(save.ability), bonus)
	}
	b.setStored("initiative", &s.Initiative, c.Initiative.Total)
	b.setStored("touch-ac", &s.TouchAC, c.Class.Touch)
	b.setBaseAttack(string(c.Attack.Base))
	if escape, ok := valueNamed(c.Skills, "Escape Artist").float(); ok {
		s.Escape = new(int(escape))
	}
}

// readGrappling reads the numbers for holds, once the weapons are on the sheet.
func (c *heroCharacter) readGrappling(b *builder) {
	s, all := &b.Sheet, c.Maneuvers.heroManeuver
	if b.edition == rules.Edition35 {
		feat := 0
		if slices.Contains(c.Feats, heroNamed{"Improved Grapple"}) {
			feat = 4
		}
		s.Grapple = new(b.total("grapple", addend{"base attack", s.BAB}, addend{"Strength", rules.Modifier(s.Str)}, addend{"size", 4 * s.Size.Steps()}, addend{"Improved Grapple", feat}))
		return
	}
	grapple := all
	if at := slices.IndexFunc(c.Maneuvers.Types, func(m heroManeuver) bool { return m.Name == "Grapple" }); at >= 0 {
		grapple = c.Maneuvers.Types[at]
	}
	b.setManoeuvres("cmb " + string(all.CMB) + " (" + string(grapple.CMB) + " grapple); cmd " + string(cmp.Or(grapple.CMD, all.CMD)))
}

var (
	abilityKind = pattern(`(?i) ?\((?:ex|su|sp)\)`)
	// heroQualifier matches the start of "Grab: Bite (Large)".
	heroQualifier = pattern(`^([^:(]+): ([^(]*)`)
	// heroWording turns Hero Lab's names for defences into a stat block's.
	heroWording = strings.NewReplacer("energy resistance, ", "resistance to ", "energy immunity, ", "immunity to ", "vulnerable to ", "vulnerability to ", "(", "", ")", "")
)

// specials returns the special attacks as a stat block would list and describe them.
func (c *heroCharacter) specials() []thirdSpecial {
	var entries []string
	var passages []passage
	for _, special := range c.Attack.Specials[:min(len(c.Attack.Specials), maxPassages)] {
		entry := abilityKind().ReplaceAllString(plainText(clip(special.Name, maxTitle)), "")
		weapon := ""
		if m := heroQualifier().FindStringSubmatch(entry); m != nil {
			entry, weapon = m[1]+" "+entry[len(m[0]):], strings.ToLower(m[2])
		}
		name := strings.Trim(entry[:strings.IndexAny(entry+"(", "(+0123456789")], " -.")
		text := strings.ToLower(flatten(plainText(clip(special.Description, maxPassage))))
		if hasWord(strings.ToLower(name), "grab") && weapon != "" {
			text = "hit with " + weapon + "."
		}
		entries, passages = append(entries, entry), append(passages, passage{name: tidy(name, rules.MaxItemName), text: text})
	}
	return thirdSpecials(strings.Join(entries, ", "), passages)
}

func (c *heroCharacter) readDefences(b *builder) {
	for _, special := range slices.Concat(c.Reductions, c.Immunities, c.Resistances, c.Weaknesses, c.Defensive) {
		b.addQualities(heroWording.Replace(strings.ToLower(abilityKind().ReplaceAllString(plainText(clip(special.Name, maxTitle)), ""))))
	}
	for _, spell := range slices.Concat(c.Memorized, c.Known, c.SpellLike) {
		b.leaveCasting(spell.Name, "the file gives their dice only in prose")
	}
}

var heroRepeats = pattern(`^[+-]?\d+((?:/[+-]\d+)*)(?: ?x(\d+))?`)

// steps returns a weapon's full attack, from a bonus such as "+12/+7" or "+6 x2".
func (it *heroItem) steps(b *builder, name string) (steps rules.Routine) {
	printed := plainText(clip(it.Attack, maxTitle))
	m, first := heroRepeats().FindStringSubmatch(printed), number(heroNumber().FindString(printed))
	steps = rules.Routine{b.stepFor(name, max(number(m[2]), 1), 0)}
	for _, later := range strings.Split(m[1], "/")[1:] {
		steps = withStep(steps, b.stepFor(name, 1, number(later)-first))
	}
	return steps
}
