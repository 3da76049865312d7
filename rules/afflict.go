package rules

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
)

// MaxEffectValue is the highest value that an effect can have.
const MaxEffectValue = 99

// Label returns the effect's name with its value, as in "frightened 2".
func (e Effect) Label() string {
	if e.Value == 0 {
		return e.Name
	}
	return e.Name + " " + strconv.Itoa(e.Value)
}

// Named returns the effect as it is stored: a name that the game knows in lower case, and any value in it moved to Value.
func (p *Play) Named(e Effect) Effect {
	table := p.Rules.Info().Effects
	at, value := table.find(e.Name)
	if at < 0 {
		e.Name = EffectName(e.Name)
		return e
	}
	e.Name, e.Value = TraitName(e.Name), cmp.Or(e.Value, value)
	if value > 0 {
		e.Name = e.Name[:strings.LastIndexByte(e.Name, '-')]
	}
	return e
}

// EffectOn returns the place among the creature's effects of the one that a name means, under any of its names; or -1.
func (p *Play) EffectOn(c *Creature, name string) int {
	table := p.Rules.Info().Effects
	row, key := table.Rule(name), NameKey(EffectName(name))
	return slices.IndexFunc(c.Effects, func(e Effect) bool { return NameKey(e.Name) == key || row != nil && table.Rule(e.Name) == row })
}

// Severity returns the value of the creature's effect of that row of the table: 1 if it was given none, and 0 if there is no such effect.
func (p *Play) Severity(c *Creature, row string) int {
	table := p.Rules.Info().Effects
	for i := range c.Effects {
		if at, value := table.find(c.Effects[i].Name); at >= 0 && table.rows[at].Name == row {
			return max(1, value, c.Effects[i].Value)
		}
	}
	return 0
}

// AddEffect puts an effect on a creature, in place of any of that name. In a fight its rounds count from the current turn.
func (p *Play) AddEffect(c *Creature, e Effect) (Result, error) {
	e = p.Named(e)
	if err := CheckName(e.Name, MaxItemName); err != nil {
		return Result{}, err
	}
	if err := p.canBear(c, e); err != nil {
		return Result{}, err
	}
	p.begin(c)
	p.Headline(Neutral, "%s gains %s", c.Name, e.Label())
	p.Bear(c, e)
	return p.result, nil
}

func (p *Play) canBear(c *Creature, e Effect) error {
	switch row := p.Rules.Info().Effects.Rule(e.Name); {
	case row != nil && row.Unless != nil && row.Unless(c) != "":
		return Refuse("%s cannot be %s: %s.", c.Name, e.Name, row.Unless(c))
	case len(c.Effects) >= MaxEffects && p.EffectOn(c, e.Name) < 0:
		return EndEffect.Refuse("%s has %d effects, which is the limit.", c.Name, MaxEffects)
	}
	return nil
}

// Bear puts an effect on a creature in the middle of an action, if it has room for one.
// Like everything that changes effects, it builds a new list, so that shallow copies of the creature keep theirs.
func (p *Play) Bear(c *Creature, e Effect) {
	if p.Scene.Fight != nil && e.Rounds > 0 {
		e.Source = p.Scene.Fight.Turn
	}
	if p.Lift(c, e.Name); len(c.Effects) < MaxEffects {
		c.Effects = append(slices.Clip(c.Effects), e)
	}
	p.Refresh(c)
}

// Lift takes the named effect off a creature in the middle of an action, if it has it.
func (p *Play) Lift(c *Creature, name string) {
	if at := p.EffectOn(c, name); at >= 0 {
		c.Effects = slices.Concat(c.Effects[:at], c.Effects[at+1:])
	}
}

// Wane lowers the value of one of the creature's effects, and ends the effect at 0.
func (p *Play) Wane(c *Creature, e Effect, by int) {
	at := p.EffectOn(c, e.Name)
	if e = p.Named(e); e.Value <= by {
		p.Lift(c, e.Name)
		p.result.Ended = append(p.result.Ended, e.Name)
		return
	}
	e.Value -= by
	c.Effects = slices.Clone(c.Effects)
	c.Effects[at] = e
	p.Note("%s is now %s.", c.Name, e.Label())
}

// ImmuneTo reports whether the creature's immunities name the condition.
func (p *Play) ImmuneTo(c *Creature, condition string) bool {
	if len(c.Immune) == 0 {
		return false
	}
	table := p.Rules.Info().Effects
	row := table.Rule(condition)
	return slices.ContainsFunc(c.Immune, func(d Defence) bool {
		return TraitName(d.Against) == TraitName(condition) || row != nil && (table.Rule(d.Against) == row || d.Against == row.Immunity)
	})
}

// afflict gives a creature the effect of a spell or a failed save, unless it is immune or has it worse already.
func (p *Play) afflict(c *Creature, e Effect) bool {
	e = p.Named(e)
	at := p.EffectOn(c, e.Name)
	switch err := p.canBear(c, e); {
	case c.Condition == Dead:
	case p.ImmuneTo(c, e.Name):
		p.Note("%s is immune to being %s.", c.Name, e.Name)
	case err != nil:
		p.explain(err)
	case at >= 0 && p.Named(c.Effects[at]).outweighs(e):
		p.Note("%s keeps the %s that they have, which is stronger or lasts longer.", c.Name, c.Effects[at].Label())
	default:
		p.Bear(c, e)
		return true
	}
	return false
}

// outweighs reports whether the effect is more severe than another of its name or, if they are as severe, lasts longer.
func (e Effect) outweighs(other Effect) bool {
	if mine, theirs := max(1, e.Value), max(1, other.Value); mine != theirs {
		return mine > theirs
	}
	return other.Rounds > 0 && (e.Rounds == 0 || e.Rounds > other.Rounds)
}

// countDown takes a round off those of the creature's effects that pass the test.
func (p *Play) countDown(c *Creature, due func(Effect) bool) {
	if !slices.ContainsFunc(c.Effects, func(e Effect) bool { return e.Rounds > 0 && due(e) }) {
		return
	}
	var left []Effect
	for _, e := range c.Effects {
		switch {
		case e.Rounds == 0 || !due(e):
		case e.Rounds == 1:
			p.result.Ended = append(p.result.Ended, e.Name)
			continue
		default:
			e.Rounds--
		}
		left = append(left, e)
	}
	c.Effects = left
}

// runEffects calls one of the turn hooks of each of the creature's effects and traits.
func (p *Play) runEffects(c *Creature, hook func(*EffectRule) func(*Play, *Creature, Effect)) {
	table := p.Rules.Info().Effects
	if table == nil {
		return
	}
	for _, e := range c.Effects {
		if row := table.Rule(e.Name); row != nil && hook(row) != nil {
			hook(row)(p, c, e)
		}
	}
	for _, trait := range c.Traits {
		if at, ok := table.byName[trait]; ok && table.rows[at].Trait && hook(&table.rows[at]) != nil {
			hook(&table.rows[at])(p, c, Effect{Name: trait})
		}
	}
}

// Reminders returns the creature's traits that the game does not run, which are the GM's to remember.
func (p *Play) Reminders(c *Creature) []string {
	return slices.DeleteFunc(slices.Clone(c.Traits), func(trait string) bool {
		row := p.Rules.Info().Effects.Rule(trait)
		return row != nil && !row.chosen() && (row.Trait || row.OnTurnStart == nil)
	})
}
