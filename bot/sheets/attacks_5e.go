package sheets

import (
	"strings"

	"undertow/rules"
	"undertow/rules/catalog"
)

var (
	fifthOpening = pattern(`^(melee or ranged|melee|ranged)(?: (weapon|spell))? attack(?: roll)? ?[:.,]? ?(?:([+-]) ?(\d+)( ?\+)?)?`)
	fifthRange   = pattern(`range[d:]? ?(\d+)(?: ?(?:ft\.?|feet)? ?/ ?(\d+))?`)
)

// fifthAttacks finds each action of the form "Name. Melee Weapon Attack: +4 to hit, ...". The headings say where each ends.
func (b *builder) fifthAttacks(body string, headings []passage) (attacks []passage) {
	lower := lowerFlat(body)
	for at := 0; b.room(len(attacks)); at += len(" attack") {
		next := strings.Index(lower[at:], " attack")
		if next < 0 {
			break
		}
		at += next
		if start, ok := openingStart(lower, at); ok {
			name, length := actionName(body[max(start-maxTitle, 0):start])
			attacks = append(attacks, passage{name: name, at: start - length, textAt: start})
		}
	}
	for i := range attacks {
		end := len(body)
		if i+1 < len(attacks) {
			end = max(attacks[i+1].at, attacks[i].textAt)
		}
		for _, heading := range headings {
			if heading.at > attacks[i].textAt {
				end = min(end, heading.at)
				break
			}
		}
		attacks[i].text = strings.TrimSpace(clip(lower[attacks[i].textAt:end], maxPassage))
	}
	return attacks
}

// openingStart returns where "melee weapon attack:" or the like starts, given the place of its " attack".
// It tells an opening from the same words in a sentence by the colon or bonus after them.
func openingStart(text string, at int) (start int, ok bool) {
	rest := strings.TrimPrefix(text[at+len(" attack"):], " roll")
	if !strings.HasPrefix(rest, ":") && !strings.HasPrefix(strings.TrimLeft(rest[:min(len(rest), 4)], ".,: "), "+") {
		return 0, false
	}
	before := strings.TrimSuffix(strings.TrimSuffix(text[:at], " weapon"), " spell")
	for _, mode := range []string{"melee or ranged", "ranged", "melee"} {
		if strings.HasSuffix(before, mode) {
			return len(before) - len(mode), true
		}
	}
	return 0, false
}

// actionName takes the last sentence or line before an attack, without any note in brackets, and says how far back it starts.
func actionName(text string) (name string, length int) {
	before := strings.TrimRight(text, ".: \t\n")
	if open := strings.LastIndexByte(before, '('); open > 0 && strings.HasSuffix(before, ")") {
		before = strings.TrimRight(before[:open], ". \t\n")
	}
	start := max(strings.LastIndexByte(before, '\n'), strings.LastIndex(flatten(before), ". ")) + 1
	return tidy(strings.ToValidUTF8(before[start:], ""), rules.MaxItemName), len(text) - start
}

func (b *builder) addFifthAttack(attack passage) {
	name, text := attack.name, attack.text
	opening := fifthOpening().FindStringSubmatch(clip(text, maxTitle))
	if opening == nil || opening[4] == "" || name == "" {
		b.mark("weapons", Missing, "%s has no name or no attack bonus, and is left out", quote(name+" "+text))
		return
	}
	if opening[5] != "" {
		b.mark(name+" attack", Assumed, "the first number of %s", quote(text))
	}
	aim, printed, found := strings.Cut(text, "hit: ")
	if !found {
		aim, printed, _ = strings.Cut(text, ". hit")
	}
	aim = clip(aim[min(len(opening[0]), len(aim)):], maxTitle)
	hit := b.readFifthHit(name, strings.TrimLeft(printed, ":. "))
	spec := catalog.WeaponSpec{Name: name, Attack: new(number(opening[3] + opening[4])), TypedDamage: &hit.damage, Grab: hit.grab}
	isRay := opening[1] == "ranged" && opening[2] == "spell" && hit.damage != nil && hit.grab == nil && hit.follows == nil
	if isRay && b.addRay(name, *spec.Attack, hit.damage) {
		return
	}
	if hit.follows != nil && b.addDescribed(*hit.follows) {
		spec.OnHit = hit.follows.Name
	}
	if m := fifthRange().FindStringSubmatch(aim); m != nil {
		spec.Range, spec.LongRange = new(number(m[1])), new(number(m[2]))
	}
	if reach, found := leadingBonus(after(aim, "reach")); found {
		spec.Reach = new(beyondUsual(reach))
	}
	spec.Kind = b.kind(name, opening[1] == "ranged")
	b.wield(spec)
}
