package rules

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

// casting is a spell on its way to its targets. Saves, damage and healing with no caster are castings too.
type casting struct {
	*Spell
	RollOptions
	caster *Creature
	// follows marks one that comes with a hit, and temporary one that gives temporary hit points.
	follows, temporary bool
	// darts marks one whose damage is rolled afresh for each target.
	darts bool
	// gestures marks one that a hold can spoil.
	gestures bool
	// dealt and healed are rolled once, for all targets.
	dealt  []Dealt
	healed int
	// passed counts the targets that saved, and took sums the damage that got through to all of them.
	passed, took int
}

// blow returns the damage on its way to one target. What only a hold can do, such as a crocodile's death roll, is muscle and not magic.
func (k *casting) blow() Blow {
	magic := !k.HeldOnly && k.Grab == nil && (k.caster != nil || k.Save != "")
	return Blow{Parts: slices.Clone(k.dealt), Magic: magic, Cast: magic && k.caster != nil && !k.follows}
}

// resolve gives the result a part for each target. Those that cannot be reached are passed over, unless that is everyone.
func (p *Play) resolve(game Combat, k *casting, targets []*Creature) error {
	var refusal error
	targets = slices.DeleteFunc(slices.Clone(targets), func(target *Creature) bool {
		err := p.checkCasting(game, k, target)
		refusal = cmp.Or(refusal, err)
		p.explain(err)
		return err != nil
	})
	if len(targets) == 0 && refusal != nil {
		return refusal
	}
	if k.gestures && p.fumbles(k.caster) {
		p.Headline(Setback, "the spell is lost")
		return nil
	}
	if len(targets) == 0 {
		return nil
	}
	k.darts = k.caster != nil && k.Attack == nil && k.Save == "" && len(targets) > 1 && !p.Rules.Info().Has(FeatureOneRollForDarts)
	p.rollShared(k)
	for _, target := range targets {
		if target.Condition == Dead { // It was named more than once, as for the darts of one spell.
			p.Note("%s is dead before the rest can strike.", target.Name)
			continue
		}
		part := p.part(target, func() error { p.affect(game, k, target); return nil })
		p.result.Parts = append(p.result.Parts, part.Result)
		p.result.Tone = max(p.result.Tone, part.Tone)
		p.Refresh(target)
	}
	p.Headline(p.result.Tone, "%s", k.summary(p.result.Parts))
	return nil
}

// fumbles rolls the flat check that the caster's effects ask of a spell with gestures, and reports whether it failed.
func (p *Play) fumbles(c *Creature) bool {
	for at := range p.allInForce(c).each() {
		row := &p.Rules.Info().Effects.rows[at]
		if row.GestureDC > 0 && p.Test(Step{Label: "Flat check (" + row.Name + ")", Terms: []Term{p.Die(20)}, Against: DC(row.GestureDC)}) < 0 {
			p.Advise(CastStill, "A spell without gestures needs no such check.")
			return true
		}
	}
	return false
}

func (p *Play) checkCasting(game Combat, k *casting, target *Creature) error {
	switch {
	case target.Condition == Dead && !k.Heal.IsZero():
		return Revive.Refuse("%s is dead, and past healing.", target.Name)
	case target.Condition == Dead || target.Benched || k.Attack != nil && target == k.caster:
		return p.CheckTarget(k.caster, target)
	case k.HeldOnly && target.Hold.By != k.caster.ID:
		return TakeHold.Refuse("%s is only for a creature that %s holds.", capitalized(k.Name), k.caster.Name)
	}
	trial := Play{Scene: p.Scene, Rules: p.Rules, House: p.House, Quiet: true}
	if k.Attack != nil {
		_, err := game.Aim(&trial, k.attackOn(target))
		return err
	}
	if !k.Heal.IsZero() && !k.temporary {
		trial.Scene = &Scene{Water: p.Scene.Water}
		return game.Heal(&trial, target.Clone(), 1)
	}
	return nil
}

// rollShared rolls what all targets share. The damage of an attack waits for a hit.
func (p *Play) rollShared(k *casting) {
	if k.Attack == nil && !k.darts {
		k.dealt = p.RecordParts(p.RollParts(k.Damage), Unscaled)
	}
	if !k.Heal.IsZero() {
		k.healed = p.Record(Step{Label: "Healing", Terms: p.RollAtLeast(k.Heal, 0)})
	}
}

// attackOn returns the spell's attack roll. With a save to come, the hit itself deals nothing.
func (k *casting) attackOn(target *Creature) *Attack {
	a := &Attack{RollOptions: k.RollOptions, Attacker: k.caster, Target: target, Name: k.Name, Spell: true}
	a.Weapon = Weapon{Attack: *k.Attack, Kind: Bullet, Crit: PlainCrit(), Touch: true}
	if k.Save == "" {
		a.Weapon.SetDamage(k.Damage)
	}
	return a
}

// affect does to one target all that the casting does, and headlines it.
func (p *Play) affect(game Combat, k *casting, c *Creature) {
	if k.darts {
		k.dealt = p.RecordParts(p.RollParts(k.Damage), Unscaled)
	}
	var outcome []string
	tone, degree, blow := Setback, Failure, k.blow()
	if k.Attack != nil {
		a := k.attackOn(c)
		aim, _ := game.Aim(p, a) // checkCasting has made its refusals.
		if p.strike(game, a, aim) < Success {
			p.Headline(Neutral, "%s is missed", c.Name)
			return
		}
		if outcome = append(outcome, "is hit"); a.Harms() {
			k.took += p.result.Damage
			outcome[0] = fmt.Sprintf("is hit for %d", p.result.Damage)
		}
	}
	if k.Save != "" {
		if k.dealt == nil {
			k.dealt = p.RecordParts(p.RollParts(k.Damage), Unscaled)
		}
		degree, blow = p.saveAgainst(game, c, k)
		outcome = append(outcome, [...]string{"fails critically", "fails", "saves", "saves critically"}[degree])
		if degree >= Success {
			k.passed++
			tone = Neutral
		}
	}
	if len(blow.Parts) > 0 && c.Condition != Dead {
		took := p.Hurt(c, &blow)
		k.took += took
		outcome = append(outcome, fmt.Sprintf("takes %d", took))
		game.Aftermath(p, c, degree == CriticalFailure)
	}
	if !k.Heal.IsZero() && c.Condition != Dead {
		p.restoreHP(c, k.healed, k.temporary)
		outcome = append(outcome, strings.TrimPrefix(p.result.Headline, c.Name+" "))
	}
	outcome = append(outcome, p.bind(game, k, c, degree)...)
	if !p.Hostile(k.Spell) {
		tone = Good
	}
	p.Headline(tone, "%s %s", c.Name, cmp.Or(sentence(outcome), "is unaffected"))
}

// bind gives a target what its save leaves of the casting's effect and hold, and says what came of that.
func (p *Play) bind(game Combat, k *casting, c *Creature, save Degree) (outcome []string) {
	if effect := k.effectAfter(save); effect.Name != "" && p.afflict(c, effect) {
		verb := "gains "
		if row := p.Rules.Info().Effects.Rule(effect.Name); row != nil && !row.Trait && !row.Boon {
			verb = "is "
		}
		outcome = append(outcome, verb+p.Named(effect).Label())
	}
	if save < Success && k.Grab != nil && c.Condition != Dead && p.canSeize(k.caster, c, k.Name, k.Grab) {
		p.TakeHold(k.caster, c, Hold{With: k.Name, EscapeDC: cmp.Or(k.Grab.EscapeDC, k.DC, 10+game.GrappleBonus(k.caster)), Pinned: k.Grab.Restrains})
		outcome = append(outcome, "is held")
	}
	return outcome
}

func (k *casting) summary(parts []Result) string {
	reached := map[*Creature]bool{}
	for _, part := range parts {
		reached[part.Actor] = true
	}
	creatures := Count(len(reached), "creature")
	switch {
	case len(parts) == 1:
		return parts[0].Headline
	case k.Save != "":
		return fmt.Sprintf("%d of %d save", k.passed, len(parts))
	case len(k.Damage) > 0:
		return fmt.Sprintf("%d damage in all, to %s", k.took, creatures)
	case !k.Heal.IsZero():
		return fmt.Sprintf("%d each for %s", k.healed, creatures)
	}
	return "it reaches " + creatures
}
