package fifth

import "undertow/rules"

func (g *game) Swim(p *rules.Play, c *rules.Creature, o rules.SwimOptions) error {
	if o.Pace == rules.PaceRun {
		return rules.Refuse("This ruleset has no running. Use `pace:full` for %s to Dash.", c.Name)
	}
	if !p.Quiet {
		if feet, terms := g.speed(p, c); feet != terms[0].Value {
			p.Record(rules.Step{Label: "Speed in feet", Terms: terms[:]})
		}
		if swimSpeed(c) == 0 && p.WaterDC() == 0 {
			p.Note("This water needs no check. Swimming goes at half speed.")
		}
	}
	return p.SwimOnce(g, c, o)
}

func (g *game) NeedsCheck(p *rules.Play, c *rules.Creature) bool {
	return swimSpeed(c) == 0 && p.WaterDC() > 0
}

func (g *game) SwimCheck(p *rules.Play, c *rules.Creature, o rules.SwimOptions) rules.Outcome {
	in := p.Influence(rules.SwimRoll(c))
	in.Ask(o.RollOptions)
	die := d20(p, &in)
	effects := p.RollInfluence(&in)
	return p.SwimTest(o, append(p.Terms(die, rules.Bonus("Athletics", c.SwimBonus())), effects...)...)
}

func (g *game) Distance(p *rules.Play, c *rules.Creature, o rules.SwimOptions) int {
	feet, _ := g.speed(p, c)
	if o.Pace == rules.PaceFull {
		feet *= 2
	}
	if swimSpeed(c) == 0 {
		feet /= 2
	}
	return feet
}

func (g *game) Dive(*rules.Play, *rules.Creature, rules.DiveOptions) error { return nil }
