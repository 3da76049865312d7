package sheets

import (
	"cmp"
	"strings"

	"undertow/rules"
)

// fifthHit is what a 5e attack does when it hits.
type fifthHit struct {
	damage rules.Damage
	grab   *rules.Grab
	// follows is the save or condition that comes with it.
	follows *rules.Spell
}

// readFifthHit reads the lower-case text after "Hit:", and marks what it leaves out.
func (b *builder) readFifthHit(name, text string) (hit fifthHit) {
	hit.damage, text = b.fifthDamage(name, text)
	call, saved := findSave(text)
	unsaved := text
	if saved {
		unsaved = text[:call.at]
	}
	var run []string // Words that show a sentence to be run by the bot.
	if held := strings.Index(unsaved, "grappled"); held >= 0 && !hasWord(unsaved[:held], "instead", "swallowed") && !strings.HasPrefix(unsaved[held:], "grappled by") {
		start := len(aroundSave(text, saveCall{at: held, end: held}).earlier)
		hit.grab, run = grabIn(unsaved[start:]), []string{"grappled", "grapple"}
		if hit.grab.EscapeDC == 0 {
			b.mark(name+" escape-dc", Missing, "none is given, so the game's default")
		}
	}
	spell := rules.Spell{Name: tidy(shorten(name, rules.MaxItemName-7)+" effect", rules.MaxItemName)}
	if saved {
		if spell, saved = b.spellAt(passage{name: spell.Name, text: text}, call); saved {
			spell.Note = noteOf([]string{limitIn(aroundSave(text, call).before), strings.TrimSuffix(spell.Note, ".")})
			hit.follows = &spell
			return hit
		}
	} else if hit.grab == nil {
		if clause := conditionClause(text); clause != "" {
			if notes := b.setEffect(&spell, clause); spell.Effect != "" {
				spell.Note = noteOf(append([]string{limitIn(clause)}, notes...))
				hit.follows, run = &spell, []string{spell.Effect}
			}
		}
	}
	if hit.damage == nil && hit.grab == nil && hit.follows == nil {
		b.mark(name+" damage", Missing, "none at the start of %s", quote(text))
	}
	for text != "" {
		sentence := text[:sentenceEnd(text, 0)]
		text = text[len(sentence):]
		if damage := damageIn(sentence); len(sentence) > 12 && (damage != nil || !hasWord(sentence, run...) && (hit.grab == nil || !limbForm().MatchString(sentence))) {
			b.mark(name+" on-hit", Missing, "left to the GM: %s", quote(strings.TrimLeft(sentence, ",. ")))
			break
		}
	}
	return hit
}

// fifthDamage reads the damage that starts a hit. Of "X, or Y with two hands, plus Z" it takes X and Z.
func (b *builder) fifthDamage(name, text string) (damage rules.Damage, rest string) {
	first, rest, ok := damageAt(text)
	if !ok {
		return nil, text
	}
	if !first.called && first.Type == "" {
		b.mark(name+" damage", Assumed, "only the %s of %s", first.Dice, quote(text))
	}
	damage, rest = moreDamage(rules.Damage{first.DamagePart}, rest)
	sentence := rest[:sentenceEnd(rest, 0)]
	if _, alternative, found := strings.Cut(clip(sentence, 30), " or "); found && alternative != "" && isDigit(alternative[0]) {
		clause := sentence
		if end := strings.Index(sentence[1:], ", plus "); end >= 0 && len(damage) == 1 {
			clause = sentence[:end+1]
			damage, rest = moreDamage(damage, rest[len(clause):])
		} else if end := strings.Index(sentence[1:], ", and "); end >= 0 {
			clause, rest = sentence[:end+1], rest[end+1:]
		} else {
			rest = rest[len(clause):]
		}
		b.mark(name+" damage", Assumed, "%s, and not %s", damage, quote(strings.Trim(clause[strings.Index(clause, "or ")+3:], ". ")))
	}
	return damage, rest
}

// conditionClause returns the first sentence, after the damage, that may give a condition on every hit.
func conditionClause(text string) string {
	text = strings.TrimPrefix(text, ".")
	sentence := text[:sentenceEnd(text, 0)]
	if hasWord(sentence, "moved", "moves", "reduces", "reduced", "can", "advantage", "critical", "while") || !hasWord(sentence, "target", "it") {
		return ""
	}
	return sentence
}

// limitIn notes the targets that a clause such as "if the target is a Large or smaller creature, ..." leaves alone.
func limitIn(clause string) string {
	_, limit, _ := strings.Cut(clause, "if the target ")
	limit, _, _ = strings.Cut(limit, ",")
	if size := sizeCapIn(limit); size != "" {
		return "Only for a target that is " + upperFirst(string(size)) + " or smaller"
	}
	if cmp.Or(limit, "is a creature") == "is a creature" {
		return ""
	}
	return "Only for some targets: see the stat block"
}
