package rules

// inForce is the rows that hold for one creature, each with its value.
type inForce struct {
	// causes are those that no other row brought.
	rows, causes rowSet
	values       [maxRows]int8
}

// inForce finds the rows that hold for a creature. Of those that hold by themselves, it
// tries only the ones that change these rolls or stop these things.
func (p *Play) inForce(c *Creature, rolls Rolls, limits Limits) (f inForce) {
	t := p.Rules.Info().Effects
	if t == nil {
		return f
	}
	var replaced rowSet
	add := func(at, value int) {
		if at < 0 || t.rows[at].Unless != nil && t.rows[at].Unless(c) != "" {
			return
		}
		f.rows, f.causes, replaced = f.rows|t.with[at], f.causes|1<<at, replaced|t.without[at]
		f.values[at] = max(f.values[at], int8(min(value, MaxEffectValue)))
	}
	for i := range c.Effects {
		at, value := t.find(c.Effects[i].Name)
		add(at, max(value, c.Effects[i].Value))
	}
	for _, trait := range c.Traits {
		if at, ok := t.byName[trait]; ok && !t.rows[at].chosen() {
			add(at, 0)
		}
	}
	for at := range t.derived.each() {
		if t.changes[at]&rolls != 0 || t.stops[at]&limits != 0 {
			if value := t.rows[at].When(p, c); value > 0 {
				add(at, value)
			}
		}
	}
	f.rows &^= replaced
	return f
}

// allInForce returns the rows that hold for a creature, whichever rolls they change or things they stop.
func (p *Play) allInForce(c *Creature) rowSet { return p.inForce(c, ^Rolls(0), ^Limits(0)).rows }

// Under reports whether a row of the game's table holds for the creature, whatever the cause.
func (p *Play) Under(c *Creature, name string) bool {
	for at := range p.allInForce(c).each() {
		if p.Rules.Info().Effects.rows[at].Name == name {
			return true
		}
	}
	return false
}

// stoppedBy returns the name of an effect that stops any of these things for the creature, or nothing.
func (p *Play) stoppedBy(c *Creature, limits Limits) string {
	t, holding := p.Rules.Info().Effects, p.inForce(c, 0, limits)
	for cause := range (holding.causes & holding.rows).each() {
		for at := range (t.with[cause] & holding.rows).each() {
			if t.rows[at].Stops&limits != 0 {
				return t.rows[cause].Name
			}
		}
	}
	return ""
}

// CanAct reports whether neither its wounds nor an effect keep the creature from taking actions.
func (p *Play) CanAct(c *Creature) bool {
	return c.Condition.CanAct() && !c.Benched && p.stoppedBy(c, Actions) == ""
}

// Helpless reports whether the creature can neither act nor move, and so cannot stay afloat.
func (p *Play) Helpless(c *Creature) bool {
	return !c.Condition.CanAct() || p.stoppedBy(c, Actions) != "" && p.stoppedBy(c, Movement) != ""
}
