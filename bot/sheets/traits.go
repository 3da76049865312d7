package sheets

import (
	"fmt"
	"slices"
	"strings"

	"undertow/rules"
)

// swimSpeedBonus is what 3.5 and PF1 add to Swim for having a swim speed.
const swimSpeedBonus = 8

func (b *builder) setSize(word string) {
	if size := rules.Size(strings.ToLower(word)); slices.Contains(rules.Sizes(), size) {
		b.Sheet.Size = size
	} else {
		b.mark("size", Missing, "no size found, so medium")
	}
}

var hitDice = pattern(`(?i)(/)?(\d+|[¼½]) ?(d\d|HD\b)`)

// setLevel counts the Hit Dice in a text such as "8d8+56 plus 10d4+70" or "5 HD; 3d8+2d6".
func (b *builder) setLevel(text string) {
	level := 0
	for _, m := range hitDice().FindAllStringSubmatch(clip(text, maxTitle), -1) {
		if strings.EqualFold(m[3], "HD") {
			level = number(m[2])
			break
		}
		if m[1] != "" || !isDigit(m[2][0]) { // A fraction of a die.
			m[2] = "1"
		}
		level += number(m[2])
	}
	if level == 0 {
		b.mark("level", Missing, "no Hit Dice found, so 1")
		return
	}
	b.Sheet.Level = min(level, 99)
	b.mark("level", Computed, "%d Hit Dice", level)
}

// setSwim takes the armour penalty and the bonus for a swim speed out of a 3.5 or PF1 total.
func (b *builder) setSwim(printed, penalty int) {
	why := []string{"printed " + signed(printed)}
	if b.edition == rules.Edition35 && penalty > 0 {
		penalty *= 2
		why = append(why, fmt.Sprintf("plus %d for the doubled check penalty", penalty))
	} else if penalty > 0 {
		why = append(why, fmt.Sprintf("plus %d for the check penalty", penalty))
	}
	bonus, kind := printed+penalty, Computed
	switch {
	case b.Sheet.SwimSpeed == 0:
	case bonus-swimSpeedBonus < min(rules.Modifier(b.Sheet.Str), b.swimAbility()):
		why, kind = append(why, "too low to include the 8 for the swim speed"), Assumed
	default:
		bonus -= swimSpeedBonus
		why = append(why, "less 8 for the swim speed")
	}
	b.Sheet.Swim = &bonus
	if len(why) > 1 {
		b.mark("swim", kind, "%s", strings.Join(why, ", "))
	}
}

// swimAbility allows for the small creatures that swim by Dexterity.
func (b *builder) swimAbility() int {
	if slices.Index(rules.Sizes(), b.Sheet.Size) <= slices.Index(rules.Sizes(), rules.Small) {
		return rules.Modifier(b.Sheet.Dex)
	}
	return rules.Modifier(b.Sheet.Str)
}

func (b *builder) markNoSwim(skill string) {
	b.mark("swim", Missing, "%s is not listed, so the Strength modifier, %+d", skill, rules.Modifier(b.Sheet.Str))
}
