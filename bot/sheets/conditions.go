package sheets

import (
	"slices"
	"strings"

	"undertow/rules"
)

// conditionWords gives the condition that a word of prose, or of a list of immunities, stands for.
var conditionWords = func() map[string]string {
	words := map[string]string{
		"paralysis": "paralyzed", "paralyze": "paralyzed", "paralysed": "paralyzed", "paralyzes": "paralyzed", "stun": "stunned", "stunning": "stunned",
		"blindness": "blinded", "blind": "blinded", "nausea": "nauseated", "fatigue": "fatigued", "daze": "dazed",
	}
	for name := range strings.FieldsSeq("asleep blinded charmed clumsy confused cursed dazed dazzled deafened diseased doomed drained enfeebled " +
		"entangled exhausted fascinated fatigued flat-footed fleeing frightened grabbed grappled helpless immobilized incapacitated nauseated " +
		"off-guard panicked paralyzed petrified pinned poisoned prone restrained shaken sickened slowed staggered stunned stupefied unconscious") {
		words[name] = name
	}
	return words
}()

// condition returns the condition that a word stands for in the sheet's game, or none.
func (b *builder) condition(word string) string {
	name := conditionWords[word]
	if name == "flat-footed" && b.edition == rules.EditionPF2 {
		return "off-guard"
	}
	return name
}

// conditionsIn lists the conditions that lower-case prose brings, each with any value, and returns what follows the first.
func (b *builder) conditionsIn(text string) (conditions []string, afterFirst string) {
	for at := 0; at < len(text); at++ {
		start := at
		for at < len(text) && (isLetter(text[at]) || text[at] == '-') {
			at++
		}
		name := b.condition(text[start:at])
		if text[start:at] == "stone" && endsWith(text[:start], " to ", " into ") {
			name = "petrified"
		}
		if name == "" || onlyMentioned(text[:start], text[at:]) || slices.ContainsFunc(conditions, func(have string) bool { return strings.HasPrefix(have, name) }) {
			continue
		}
		if end := digitsEnd(text, at+1); b.edition == rules.EditionPF2 && end == at+2 && text[at] == ' ' && !dieAt(text, end) {
			name += text[at:end]
		}
		if conditions = append(conditions, name); len(conditions) == 1 {
			afterFirst = text[at:]
		}
	}
	return conditions, afterFirst
}

// onlyMentioned tells, by the words around a condition, "a creature that is grappled" from "the creature is grappled".
func onlyMentioned(before, after string) bool {
	return endsWith(before, "already ", "while ", "not ", "n't ", "n't be ", "been ", "immune to ", "that is ", "that are ", "longer ", "remove ", " one ", "creature ") ||
		startsWith(after, " condition ends", " creature", " target")
}

// setEffect gives a spell the hold and the first condition in a clause, and returns notes on the rest.
func (b *builder) setEffect(spell *rules.Spell, clause string) (notes []string) {
	conditions, after := b.conditionsIn(clause)
	if slices.Contains(conditions, "grabbed") || slices.Contains(conditions, "grappled") {
		spell.Grab = grabIn(clause)
		conditions = slices.DeleteFunc(conditions, func(name string) bool { return name == "grabbed" || name == "grappled" || name == "restrained" })
	}
	if len(conditions) == 0 {
		return nil
	}
	if len(conditions) > 1 && (conditions[0] == "deafened" || conditions[0] == "dazzled") { // Neither changes a roll here.
		conditions[0], conditions[1] = conditions[1], conditions[0]
	}
	spell.Effect = conditions[0]
	if spell.Effect != "prone" {
		var lasts string
		spell.Rounds, lasts = durationIn(after)
		notes = append(notes, lasts)
	}
	if len(conditions) > 1 {
		notes = append(notes, "See the stat block for when it is also "+strings.Join(conditions[1:], " or "))
	}
	return notes
}

var (
	durationForm = pattern(`(?:^ |for (?:up to )?|\()(\d+d\d+(?: ?\+ ?\d+)?|` + amount + `) (round|minute|hour|day)`)
	roundsIn     = map[string]int{"round": 1, "minute": roundsAMinute, "hour": 60 * roundsAMinute, "day": 24 * 60 * roundsAMinute}
)

// durationIn reads the first length of time in a clause: as rounds, or as a note if it is rolled.
func durationIn(clause string) (rounds int, note string) {
	clause = clip(clause, maxTitle)
	m := durationForm().FindStringSubmatch(clause)
	turn := strings.Index(clause, "next turn")
	switch {
	case turn >= 0 && (m == nil || turn < strings.Index(clause, m[0])):
		return 1, ""
	case m == nil:
		return 0, ""
	case m[2] == "":
		return 0, "Lasts " + m[1] + " " + m[3] + "s"
	}
	return spelt(m[2]) * roundsIn[m[3]], ""
}

var limbForm = pattern(`(?:one of|has) (?:its )?(two|three|four|five|six|seven|eight|nine|ten) [a-z]+`)

// sizeCapIn reads "Large or smaller", "Large size or smaller" or "any size" in lower-case prose.
func sizeCapIn(text string) rules.Size {
	if before, _, found := strings.Cut(text, " or smaller"); found {
		before = strings.TrimSuffix(strings.TrimSuffix(before, " size"), "-size")
		if word := before[strings.LastIndexAny(before, " (")+1:]; slices.Contains(rules.Sizes(), rules.Size(word)) {
			return rules.Size(word)
		}
	}
	if strings.Contains(text, "any size") {
		return rules.Colossal
	}
	return ""
}

// grabIn reads the hold that lower-case prose gives, from its first sentence on.
func grabIn(text string) *rules.Grab {
	first := text[:sentenceEnd(text, max(strings.Index(text, "grappled"), 0))]
	grab := rules.Grab{Size: sizeCapIn(first), Restrains: hasWord(text[:sentenceEnd(text, len(first))], "restrained")}
	if _, after, found := strings.Cut(first, "escape dc"); found {
		after = strings.TrimLeft(after, " ")
		grab.EscapeDC = number(after[:digitsEnd(after, 0)])
	}
	if m := limbForm().FindStringSubmatch(text); m != nil {
		grab.Limbs = spelt(m[1])
	}
	return &grab
}
