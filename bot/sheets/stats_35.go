package sheets

import (
	"strings"
)

// leadingBonus reads the signed number that starts a field.
func leadingBonus(value string) (int, bool) {
	value = strings.TrimLeft(value, ": ")
	digits := strings.TrimLeft(value, "+- ")
	end := digitsEnd(digits, 0)
	if end == 0 || len(value)-len(digits) > 2 {
		return 0, false
	}
	if value[0] == '-' {
		return -number(digits[:end]), true
	}
	return number(digits[:end]), true
}

// after returns what follows the first of the lower-case words in a text, or nothing.
func after(text string, words ...string) string {
	lower := lowerFlat(clip(text, 3*maxTitle))
	for _, word := range words {
		if _, rest, found := strings.Cut(lower, word); found {
			return rest
		}
	}
	return ""
}

// setThreeSaves reads "Fort +6, Ref +4, Will +2".
func (b *builder) setThreeSaves(saves string) {
	saves = clip(saves, 2*maxTitle)
	b.setFortitude(saves)
	ref, found := bonusOf(saves, "ref", "reflex")
	b.setStat("ref", &b.Sheet.DexSave, ref, found)
	will, found := bonusOf(saves, "will")
	b.setStat("will", &b.Sheet.WisSave, will, found)
}

// setThirdStats reads the initiative, the touch AC beside the armour class, and Escape Artist among the skills.
func (b *builder) setThirdStats(initiative, armour, skills string) {
	bonus, found := leadingBonus(initiative)
	b.setStat("initiative", &b.Sheet.Initiative, bonus, found)
	outside, _ := brackets(clip(armour, 2*maxTitle))
	if !strings.Contains(lowerFlat(outside), "touch") {
		outside = armour
	}
	touch, found := leadingBonus(strings.TrimPrefix(after(outside, "touch"), " ac"))
	b.setStat("touch-ac", &b.Sheet.TouchAC, touch, found)
	if escape, found := bonusOf(skills, "escape artist"); found {
		b.Sheet.Escape = &escape
	}
}

func (b *builder) setBaseAttack(value string) {
	if bab, found := leadingBonus(value); found {
		b.Sheet.BAB = bab
	} else {
		b.markEach("numbers", Missing, notFound, "bab")
	}
}

func (b *builder) setGrapple(value string) {
	grapple, found := leadingBonus(value)
	b.setStat("grapple", &b.Sheet.Grapple, grapple, found)
}

// grabBonus is what PF1's grab adds to a grapple check.
const grabBonus = 4

var manoeuvreFigure = pattern(`([+-]?\d+)([^\d+-]*)`)

// whenGrappling finds the figure for a grapple among those in a field's brackets, as in "+15 (+17 trip, +19 grapple)".
func whenGrappling(value string) (int, bool) {
	_, inside := brackets(value)
	if len(inside) > 0 && strings.Contains(inside[0], "gra") {
		for _, m := range manoeuvreFigure().FindAllStringSubmatch(inside[0], maxTries) {
			if hasWord(m[2], "grapple", "grapples", "grappling", "grab") && !strings.Contains(m[2], "maintain") {
				return number(m[1]), true
			}
		}
	}
	return 0, false
}

// setManoeuvres reads "CMB +15 (+19 grapple); CMD 27", once the weapons are on the sheet.
func (b *builder) setManoeuvres(line string) {
	cmb, _, _ := strings.Cut(after(line, "cmb"), "cmd")
	b.setGrapple(cmb)
	if printed, found := whenGrappling(cmb); found && b.Sheet.Grapple != nil {
		if len(b.grabbers()) == 0 && !hasWord(cmb, "grab") {
			b.Sheet.Grapple = &printed
		} else if printed-grabBonus > *b.Sheet.Grapple {
			b.Sheet.Grapple = new(printed - grabBonus)
			b.mark("grapple", Computed, "printed %+d, less %d for grab", printed, grabBonus)
		}
	}
	cmd := after(line, "cmd")
	defence, found := whenGrappling(cmd)
	if !found {
		defence, found = leadingBonus(cmd)
	}
	b.setStat("cmd", &b.Sheet.CMD, defence, found)
}
