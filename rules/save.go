package rules

import (
	"cmp"

	"undertow/rules/dice"
)

// maxTempHP is the most temporary hit points that a creature can have.
const maxTempHP = 9999

// Share is how much of its damage a creature takes after a save, and why.
type Share struct {
	None  bool
	Scale Scale
	// Least is what halving leaves of a part that dealt anything.
	Least int
	Cause string
}

// UsualShare is the Share in a game where a save only passes or fails. Evasion turns half into none.
func UsualShare(d Degree, onSave OnSave, evasion, improvedEvasion bool) Share {
	switch passed := d >= Success; {
	case passed && onSave == NoneOnSave:
		return Share{None: true, Cause: "the save"}
	case passed && (evasion || improvedEvasion):
		return Share{None: true, Cause: "evasion"}
	case passed:
		return Share{Scale: Halved, Cause: "the save"}
	case improvedEvasion && onSave != NoneOnSave:
		return Share{Scale: Halved, Cause: "evasion"}
	}
	return Share{}
}

// SaveName returns what the game calls the ability's save, such as "Reflex" or "Dex".
func (i *Info) SaveName(a Ability) string {
	switch {
	case !i.Has(FeatureThreeSaves):
	case a == Constitution:
		return "Fortitude"
	case a == Dexterity:
		return "Reflex"
	case a == Wisdom:
		return "Will"
	}
	return a.Label()
}

// Save has each creature save against a threat, which is a Spell with no caster. Its damage is rolled once, first.
// The result has a part for each creature.
func (p *Play) Save(threat Spell, group []*Creature, o RollOptions) (Result, error) {
	result, err := p.inflict(casting{Spell: &threat, RollOptions: o}, group)
	if err == nil && len(group) > 1 {
		result.Headline = p.Rules.Info().SaveName(threat.Save) + " save: " + result.Headline
	}
	return result, err
}

// Damage rolls damage once and deals it to each creature.
func (p *Play) Damage(damage Damage, group []*Creature) (Result, error) {
	return p.inflict(casting{Spell: &Spell{Damage: damage}}, group)
}

// Heal rolls healing once and gives it to each creature, as hit points or as temporary ones.
func (p *Play) Heal(amount dice.Expr, temporary bool, group []*Creature) (Result, error) {
	return p.inflict(casting{Spell: &Spell{Heal: amount}, temporary: temporary}, group)
}

func (p *Play) inflict(k casting, group []*Creature) (Result, error) {
	game, err := p.Combat()
	if err != nil {
		return Result{}, err
	}
	p.begin(nil)
	if err := p.resolve(game, &k, group); err != nil {
		return Result{}, err
	}
	return p.result, nil
}

// saveAgainst rolls one creature's save, and returns how it went and what it leaves of the damage.
func (p *Play) saveAgainst(game Combat, c *Creature, k *casting) (Degree, Blow) {
	dc := DC(k.DC)
	if k.caster != nil {
		dc.Of, dc.Terms = k.caster, p.Influence(Roll{Kind: SpellDCs, Who: k.caster}).Terms
	}
	var own RollOptions
	if k.caster == nil || k.Attack == nil {
		own = k.RollOptions
	}
	degree := game.RollSave(p, c, k.Save, dc, own)
	blow := k.blow()
	if blow.Critical = degree == CriticalFailure; len(blow.Parts) == 0 || k.OnSave == FullOnSave {
		return degree, blow
	}
	switch share := game.Share(p, c, k.Save, degree, cmp.Or(k.OnSave, HalfOnSave)); {
	case share.None:
		p.Note("No damage, thanks to %s.", share.Cause)
		blow.Parts = nil
	case share.Scale != Unscaled:
		verb := "Halved by "
		if share.Scale == Doubled {
			verb = "Doubled by "
		}
		for i := range blow.Parts {
			if part := &blow.Parts[i]; part.Amount > share.Least || share.Scale == Doubled {
				part.Amount = p.Record(Step{Label: verb + share.Cause, Terms: []Term{Bonus(string(part.Type), part.Amount)}, Scale: share.Scale})
			}
		}
	}
	return degree, blow
}

// restoreHP heals a creature, or gives it temporary hit points.
func (p *Play) restoreHP(c *Creature, amount int, temporary bool) {
	switch {
	case !temporary:
		if amount > 0 {
			p.explain(p.Rules.Heal(p, c, amount))
		}
		p.Headline(Good, "%s is healed for %d", c.Name, amount)
		return
	case p.Rules.Info().Has(FeatureStackingTempHP):
		c.TempHP = min(c.TempHP+amount, maxTempHP)
	case c.TempHP > 0:
		p.Confide(c, "Temporary hit points do not add up: the higher of %d and %d stays.", c.TempHP, amount)
		fallthrough
	default:
		c.TempHP = min(max(c.TempHP, amount), maxTempHP)
	}
	p.Headline(Good, "%s gains %d temporary hit points", c.Name, amount)
}
