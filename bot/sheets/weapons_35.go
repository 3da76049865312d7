package sheets

import (
	"slices"
	"strings"

	"undertow/rules"
	"undertow/rules/catalog"
)

// printedAttack is all that tells one attack of a block from another. A 3.5 table prints most of them twice.
type printedAttack struct {
	name, effect  string
	bonus         int
	ranged, touch bool
}

// addThirdAttacks adds the attacks of a line, and returns each set of them that may be made together.
// The creature's spells must be on the sheet, for a hit to name.
func (b *builder) addThirdAttacks(line string, ranged bool, reach thirdReach) (choices []rules.Routine) {
	for _, a := range b.thirdAttacks(line, ranged) {
		if a.alternative || choices == nil {
			choices = append(choices, nil)
		}
		name, count := a.title()
		if a.bonuses == nil {
			b.addUnrolled(name, a.effect)
			continue
		}
		printed := printedAttack{name, a.effect, a.bonuses[0], a.ranged, a.touch}
		if b.attacks[printed] == "" {
			b.attacks[printed] = b.addThirdAttack(name, a, reach)
		}
		name = b.attacks[printed]
		choice := &choices[len(choices)-1]
		for _, bonus := range a.bonuses {
			*choice = withStep(*choice, rules.RoutineStep{Weapon: name, Count: count, Modifier: bonus - a.bonuses[0]})
		}
	}
	return choices
}

// addUnrolled adds a swarm's attack, which needs no roll, as a spell.
func (b *builder) addUnrolled(name, effect string) {
	hit := readHit(effect)
	if !hasWord(name, "swarm", "troop") || hit.damage == nil {
		b.mark("weapons", Missing, "%s has no attack bonus, and is left out", quote(name))
		return
	}
	if b.Sheet.SpellNamed(name) < 0 && b.addSpell(rules.Spell{Name: name, Damage: hit.damage}) {
		b.mark(name, Assumed, "a spell, as it needs no roll")
		b.leaveRiders(name, hit.riders)
	}
}

// addThirdAttack returns the name that the attack has on the sheet.
func (b *builder) addThirdAttack(name string, a thirdAttack, reach thirdReach) string {
	hit := readHit(a.effect)
	_, afterDice, _ := splitDamage(clip(a.effect, maxTitle))
	spec := catalog.WeaponSpec{Name: name, Attack: &a.bonuses[0], TypedDamage: &hit.damage, Crit: critIn(afterDice), Touch: a.touch || isTouch(name)}
	isRay := a.ranged && spec.Touch && isEnergy(hit.damage) && hit.riders == nil && *spec.Crit == rules.PlainCrit() && !hasWord(name, "bomb", "flask", "alchemist's")
	if isRay && b.addRay(name, a.bonuses[0], hit.damage) {
		b.markHit(name, a.effect, hit)
		return name
	}
	if hit.dropRider("grab", "improved grab") {
		spec.Grab = &rules.Grab{}
	}
	if spec.Grab == nil || hit.damage != nil {
		b.markHit(name, a.effect, hit)
	}
	if slices.Contains(hit.riders, "burn") && hit.damage != nil && b.burn != nil {
		hit.damage = append(hit.damage, b.burn...)
	}
	if spec.Kind = b.kind(name, a.ranged); !a.ranged {
		spec.Reach = reach.of(name)
	}
	spec.OnHit = b.onHit(name, hit.riders)
	return b.wield(spec)
}

// isTouch tells an incorporeal touch or a touch of fatigue from a ghost touch longsword.
func isTouch(name string) bool {
	name = strings.ToLower(name)
	return hasWord(name, "touch") && !hasWord(name, "ghost touch", "ghost-touch")
}

// setRoutine takes the first choice that makes several attacks, and marks any others.
func (b *builder) setRoutine(choices []rules.Routine) {
	for _, choice := range choices {
		switch {
		case choice.Attacks() < 2:
		case b.Sheet.Routine == nil:
			b.Sheet.Routine = choice
		case !slices.Equal(choice, b.Sheet.Routine):
			b.mark("routine", Assumed, "the first full attack of several")
		}
	}
}

// thirdReach is a field such as "10 ft. (20 ft. with tentacle)".
type thirdReach []reachFigure

type reachFigure struct {
	feet int
	// with names the weapons that it is for; none for the creature's own reach.
	with string
}

var reachPart = pattern(`(\d+) ?(?:ft|feet|foot|')\.?((?: with | for )(?:\+\d|[^\d;)])*)?`)

func readReach(value string) (reach thirdReach) {
	for _, m := range reachPart().FindAllStringSubmatch(strings.ToLower(clip(beforeSpellLists(value), 100)), 5) {
		reach = append(reach, reachFigure{number(m[1]), m[2]})
	}
	return reach
}

// of returns a weapon's reach, or nil where the tables should decide: a block does not always allow for a long weapon.
func (r thirdReach) of(weapon string) *int {
	for _, figure := range r {
		if namesWeapon(figure.with, weapon) {
			return new(beyondUsual(figure.feet))
		}
	}
	if len(r) > 0 && r[0].with == "" && r[0].feet > 5 {
		return &r[0].feet
	}
	return nil
}

// beyondUsual gives a sheet's 0 for the usual reach of 5 ft.
func beyondUsual(reach int) int {
	if reach <= 5 {
		return 0
	}
	return reach
}

// namesWeapon reports whether lower-case text has a noun of the weapon's name: "tail" names a tail slap, and "claws" a claw.
func namesWeapon(text, weapon string) bool {
	weapon, _ = brackets(strings.ToLower(weapon))
	weapon, _, _ = strings.Cut(weapon, " of ")
	words := strings.Fields(weapon)
	if len(words) == 0 {
		return false
	}
	noun := singular(words[len(words)-1])
	return hasWord(text, noun, noun+"s", noun+"es") || words[0] == "tail" && hasWord(text, "tail", "tails")
}
