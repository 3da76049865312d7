package rules

import (
	"slices"

	"undertow/rules/dice"
)

// Parts returns what a hit rolls: first the weapon's own dice with every flat bonus, and then the extra dice,
// which a critical may treat differently. Every part has a type, the weapon's where none was given.
func (a *Attack) Parts() Damage {
	w := &a.Weapon
	parts := make(Damage, 1, 1+len(w.Extra)+len(a.Extra))
	parts[0].Type = w.Type()
	for i, set := range w.Damage.Split() {
		if i == 0 {
			parts[0].Dice = set
		} else {
			parts = append(parts, DamagePart{Dice: set, Type: w.Type()})
		}
	}
	for _, extras := range [...]Damage{w.Extra, a.Extra} {
		for _, part := range extras {
			switch {
			case part.Type == "":
				parts[0].Dice, part = parts[0].Dice.Plus(part.Dice.Constant()), DamagePart{Dice: part.Dice.Dice(1), Type: w.Type()}
			case part.Type == Precision && !a.Target.Immune.names(Precision):
				part.Type = w.Type()
			}
			if !part.Dice.IsZero() {
				parts = append(parts, part)
			}
		}
	}
	return parts
}

// WithDice returns the damage with every part's dice changed alike.
func (d Damage) WithDice(change func(dice.Expr) dice.Expr) Damage {
	changed := slices.Clone(d)
	for i := range changed {
		changed[i].Dice = change(changed[i].Dice)
	}
	return changed
}

// RolledPart is the dice of one type as they fell, not yet recorded.
type RolledPart struct {
	Type  DamageType
	Terms []Term
}

// RollParts rolls damage from left to right, and gathers the parts of one type.
func (p *Play) RollParts(d Damage) []RolledPart {
	rolled := make([]RolledPart, 0, len(d))
	for _, part := range d {
		terms := p.Roll(part.Dice)
		if at := slices.IndexFunc(rolled, func(r RolledPart) bool { return r.Type.Is(part.Type) }); at >= 0 {
			rolled[at].Terms = append(rolled[at].Terms, terms...)
		} else {
			rolled = append(rolled, RolledPart{Type: part.Type, Terms: terms})
		}
	}
	return rolled
}

// RecordPart records one part as a step, raised to a minimum before it is scaled, and returns what it deals.
// With no label it is named after its type.
func (p *Play) RecordPart(label string, part RolledPart, least int, scale Scale) Dealt {
	if label == "" && !p.Quiet {
		label = part.Type.label()
	}
	return Dealt{Amount: p.Record(Step{Label: label, Terms: raisedTo(least, part.Terms), Scale: scale}), Type: part.Type}
}

// RecordParts records each part under the name of its type.
func (p *Play) RecordParts(parts []RolledPart, scale Scale) []Dealt {
	dealt := make([]Dealt, len(parts))
	for i, part := range parts {
		dealt[i] = p.RecordPart("", part, 0, scale)
	}
	return dealt
}

func (t DamageType) label() string {
	if t == "" {
		return "Damage"
	}
	return capitalized(string(t)) + " damage"
}

// addEffectsDamage adds to a weapon's hit the damage that its wielder's effects carry.
func (p *Play) addEffectsDamage(a *Attack) {
	for _, e := range a.Attacker.Effects {
		if e.Modifiers == nil || len(e.Modifiers.Damage) == 0 || a.Spell {
			continue
		}
		if a.Extra = slices.Concat(a.Extra, e.Modifiers.Damage); !p.Quiet {
			p.Note("%s adds %s to the damage.", capitalized(e.Name), e.Modifiers.Damage.String())
		}
	}
}

// flat reports whether the damage rolls no dice.
func (d Damage) flat() bool {
	return !slices.ContainsFunc(d, func(part DamagePart) bool { return !part.Dice.Dice(1).IsZero() })
}
