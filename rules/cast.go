package rules

import (
	"cmp"
	"fmt"
	"slices"
)

// CastOptions are the choices for one casting. RollOptions change its attack roll or, if it has none, the saves.
type CastOptions struct {
	RollOptions
	Speak bool
	// Gestures says whether the spell needs free hands. With nil, a character's does and a monster's does not.
	Gestures *bool
}

// Hostile reports whether the spell is one to cast at a foe.
func (p *Play) Hostile(s *Spell) bool {
	row := p.Rules.Info().Effects.Rule(s.effectAfter(Failure).Name)
	return s.Attack != nil || s.Save != "" || len(s.Damage) > 0 || s.Grab != nil || row != nil && !row.Boon && !row.Trait && !row.Helpful
}

// effortless reports whether all that the spell does is to give an Effortless effect.
func (p *Play) effortless(s *Spell) bool {
	row := p.Rules.Info().Effects.Rule(s.Effect)
	return row != nil && row.Effortless && s.Heal.IsZero() && !p.Hostile(s)
}

// guards reports whether the spell is a brief ward, as raising a shield is.
func (p *Play) guards(s *Spell) bool { return s.Rounds == 1 && s.Heal.IsZero() && !p.Hostile(s) }

// gestures is CastOptions.Gestures, decided. A monster's list holds its poisons and stings, and a character's its wards and grips.
func (p *Play) gestures(c *Creature, s *Spell, given *bool) bool {
	if given != nil {
		return *given
	}
	return !c.Monster && !s.HeldOnly && s.Grab == nil && !p.effortless(s) && !p.guards(s)
}

// Cast casts a spell at each target, and pays its air. With no targets, one that does no harm is cast on
// the caster, and one for held creatures on those that it holds. The result has a part for each target.
func (p *Play) Cast(c *Creature, spell Spell, targets []*Creature, o CastOptions) (Result, error) {
	game, err := p.Combat()
	if err != nil {
		return Result{}, err
	}
	return p.act(c, func() error {
		switch cause := p.stoppedBy(c, Attacks); {
		case cause != "":
			return p.stuck(c).Refuse("%s is %s, and can only try to get free.", c.Name, cause)
		case len(targets) > 0:
		case spell.HeldOnly:
			if targets = p.Scene.HeldBy(c); len(targets) == 0 {
				return TakeHold.Refuse("%s is only for a creature that %s holds.", capitalized(spell.Name), c.Name)
			}
		case p.Hostile(&spell):
			return Refuse("%s needs a `target`: a name, or several with commas.", capitalized(spell.Name))
		case !spell.Heal.IsZero() || spell.Effect != "":
			targets = []*Creature{c}
		}
		p.castCautions(c, &spell)
		if !o.Speak && c.HoldingBreath() && p.Rules.Info().Has(FeatureSpeak) && p.gestures(c, &spell, nil) {
			p.Note("This counts as a silent spell. Most need speech, which spends all of %s's air: give those `speak:true`.", c.Name)
		}
		k := casting{Spell: &spell, RollOptions: o.RollOptions, caster: c, gestures: p.gestures(c, &spell, o.Gestures)}
		if err := p.resolve(game, &k, targets); err != nil {
			return err
		}
		headline := fmt.Sprintf("%s uses %s", c.Name, spell.Name)
		if repeats := NameKey(p.result.Headline) == NameKey(c.Name+" gains "+spell.Name); p.result.Headline != "" && !repeats {
			headline += ": " + p.result.Headline
		}
		tone := p.result.Tone
		if p.payForSpell(game, c, &spell); o.Speak && c.Condition.CanAct() {
			game.Act(p, c, ActOptions{Speak: true})
		}
		p.Headline(max(tone, p.result.Tone), "%s", headline)
		return nil
	})
}

// payForSpell spends the caster's air and actions. It shows a hidden caster, unless the spell was a kindly one that reached only the hidden.
func (p *Play) payForSpell(game Combat, c *Creature, spell *Spell) {
	if spell.Note != "" {
		p.Confide(c, "%s: %s", capitalized(spell.Name), spell.Note)
	}
	switch {
	case p.effortless(spell):
	case p.guards(spell):
		game.Exert(p, c, Guarding)
	default:
		game.Exert(p, c, Casting)
	}
	switch {
	case spell.Attack != nil && p.SpendsTurn(c):
		p.engage(c, Attacking)
	case p.Hostile(spell):
		p.engage(c, Casting)
	default:
		c.ThisRound.Entered = false
		c.Hidden = c.Hidden && !slices.ContainsFunc(p.result.Parts, func(part Result) bool { return !part.Actor.Hidden })
		p.abandonShedding(c)
	}
}

// Follow runs a spell with no attack roll of its own as a part of the action under way, as a bite's poison is.
// It returns the damage that got through.
func (p *Play) Follow(c, target *Creature, spell *Spell) int {
	carried := *spell
	carried.Attack = nil
	if carried.HeldOnly && target.Hold.By != c.ID {
		return 0
	}
	k := casting{Spell: &carried, caster: c, follows: true}
	part := p.part(target, func() error {
		p.rollShared(&k)
		p.affect(p.Rules.(Combat), &k, target)
		if spell.Note != "" {
			p.Confide(c, "%s", spell.Note)
		}
		return nil
	})
	part.Headline = capitalized(spell.Name) + ": " + part.Headline
	p.result.Parts = append(p.result.Parts, part.Result)
	return k.took
}

// castInRoutine uses a spell as one attack of a routine, as a snake that bites and constricts does.
func (p *Play) castInRoutine(c *Creature, spell *Spell, target *Creature) error {
	game, err := p.Combat()
	if err != nil {
		return err
	}
	k := casting{Spell: spell, caster: c}
	if err := p.checkCasting(game, &k, target); err != nil {
		return err
	}
	p.rollShared(&k)
	p.affect(game, &k, target)
	p.Headline(p.result.Tone, "%s uses %s: %s", c.Name, spell.Name, p.result.Headline)
	p.result.Hit, p.result.Damage = k.passed == 0 && (k.Attack == nil || p.result.Hit), k.took
	p.payForSpell(game, c, spell)
	return nil
}

// Sustained names the creature's spells of several rounds whose effects, begun on its turn of this fight, still last.
func (p *Play) Sustained(c *Creature) (names []string) {
	for _, spell := range c.Spells {
		bears := func(other *Creature) bool {
			at := p.EffectOn(other, cmp.Or(spell.Effect, spell.Name))
			return at >= 0 && other.Effects[at].Source == c.ID && other.inPlay() && !other.Hidden
		}
		if spell.Rounds > 1 && !p.effortless(&spell) && slices.ContainsFunc(p.Scene.Creatures, bears) {
			names = append(names, spell.Name)
		}
	}
	return names
}
