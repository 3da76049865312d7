package sheets

import (
	"slices"
	"strings"

	"undertow/rules"
)

// printedHit is what a 3.5, PF1 or PF2 block gives for a hit, such as "1d8+4/19-20 plus 1d6 fire and grab".
type printedHit struct {
	damage rules.Damage
	// riders are what it brings besides damage to hit points, in lower case: "grab", "poison", "1d4 str".
	riders []string
	// unsure is set if the damage has words after it that were not understood.
	unsure bool
}

var (
	critText    = pattern(`(?:[/,;] ?| )1\d ?- ?20|/ ?20\b|/ ?x? ?[2-6]\b`)
	bareTimes   = pattern(`(\d|^)[,;]? ?x ?[2-6]\b`)
	threatRange = pattern(`(?:[/,; ]|^) ?(1\d) ?- ?20`)
	multiplier  = pattern(`(?:[/,; ]|20|^)[xX] ?([2-6])\b|/ ?([2-6])\b`)
	hitJoiners  = strings.NewReplacer(" plus ", ", ", " and ", ", ", " & ", ", ", " or grab", ", grab", "grab or ", "grab, ")
)

// critIn finds a critical such as "/19-20/x3" in what follows damage. A block prints none for 20/x2.
func critIn(text string) *rules.Crit {
	crit := rules.PlainCrit()
	if !strings.ContainsAny(text, "/xX-") {
		return &crit
	}
	if m := threatRange().FindStringSubmatch(text); m != nil {
		crit.From = number(m[1])
	}
	if m := multiplier().FindStringSubmatch(text); m != nil {
		crit.Times = number(m[1] + m[2])
	}
	return &crit
}

func readHit(text string) printedHit {
	text = strings.ToLower(clip(text, maxTitle))
	if strings.ContainsAny(text, "/x") || strings.Contains(text, "20") {
		text = bareTimes().ReplaceAllString(critText().ReplaceAllString(text, " "), "$1 ")
	}
	var hit printedHit
	for i, piece := range splitList(hitJoiners.Replace(text + " ")) {
		for first := i == 0; piece != ""; first = false {
			piece = hit.take(strings.Trim(piece, " .+"), first, piece[0] == '+')
		}
	}
	return hit
}

// take adds the damage or the rider that starts a piece of the list, and returns any dice that are added to it with a plus sign.
// Untyped dice with a bonus of their own are the other hand's, as in "1d6+2, 1d6+1", unless they are added.
func (h *printedHit) take(piece string, first, added bool) (rest string) {
	part, rest, ok := damageAt(piece)
	rest = strings.TrimSpace(rest)
	last := len(h.damage) - 1
	switch other := typeNamed(strings.TrimPrefix(piece, "or ")); {
	case piece == "":
	case !ok && last >= 0 && h.damage[last].Type.Physical() != 0 && other.Physical() != 0:
		h.damage[last].Type = mixed(h.damage[last].Type, other)
	case !ok, !first && part.Type == "" && (!part.rolled() || part.Dice.Constant() != 0 && !added):
		h.riders = append(h.riders, piece)
	case rest == "" || rest[0] == '+':
		h.add(part.DamagePart)
		return rest
	case first || strings.HasPrefix(rest, "or "):
		h.add(part.DamagePart)
		h.unsure = true
	default: // It depends on something, as in "2d6 vs. undead".
		h.riders = append(h.riders, piece)
	}
	return ""
}

// add gives the bonus of untyped extra dice to the first part, which is what a critical hit multiplies.
func (h *printedHit) add(part rules.DamagePart) {
	if len(h.damage) > 0 && part.Type == "" {
		own := h.damage[0].Dice
		h.damage[0].Dice, part.Dice = own.Dice(1).Plus(own.Constant()+part.Dice.Constant()), part.Dice.Dice(1)
	}
	h.damage = append(h.damage, part)
}

// dropRider reports whether the hit had one of the riders, and removes it.
func (h *printedHit) dropRider(names ...string) bool {
	before := len(h.riders)
	h.riders = slices.DeleteFunc(h.riders, func(rider string) bool { return slices.Contains(names, riderName(rider)) })
	return len(h.riders) < before
}

// riderName drops a note in brackets, as in "grab (page 343)".
func riderName(rider string) string {
	if at := strings.IndexAny(rider, "(["); at > 0 {
		rider = rider[:at]
	}
	return strings.TrimSpace(rider)
}

// isEnergy reports whether the first part of the damage burns, shocks or the like, and does not strike.
func isEnergy(damage rules.Damage) bool {
	return len(damage) > 0 && damage[0].Type != "" && damage[0].Type != rules.Nonlethal && damage[0].Type.Physical() == 0
}

// markHit marks a hit whose damage is absent or in doubt.
func (b *builder) markHit(name, printed string, hit printedHit) {
	switch {
	case printed == "":
		b.mark(name+" damage", Missing, "none is given")
	case len(hit.damage) == 0:
		b.mark(name+" damage", Missing, "no hit point damage in %s", quote(printed))
	case hit.unsure:
		b.mark(name+" damage", Assumed, "%s, from %s", hit.damage, quote(printed))
	}
}
