package rules

// SetOut begins a swim: it puts the creature, and any that it tows, where it can swim, and settles the direction.
func (p *Play) SetOut(c *Creature, o SwimOptions) Direction {
	c.ThisRound.Swims++
	c.ThisRound.Entered = false
	p.launch(c)
	needsAir := o.towNeedsAir()
	if o.Towing != nil {
		o.Towing.ThisRound.Towed = true
		p.launch(o.Towing)
	}
	direction := p.heading(c, o)
	if direction == Up && !o.eitherSubmerged(c) {
		direction = Along
	}
	p.course = direction
	c.Rising = direction == Up && c.Position.Submerged() && o.Toward == nil && (o.Go == Up || c.Rising || needsAir)
	return direction
}

// heading returns the way that a swim goes: the one chosen, else to the creature named, else to air if it is wanted, else along.
func (p *Play) heading(c *Creature, o SwimOptions) Direction {
	switch goal := o.Toward; {
	case o.Go != "":
		return o.Go
	case goal == nil && (p.seeksAir(c) || o.towNeedsAir()):
		direction, _ := p.Scene.Water.WayToAir(c.Along)
		return direction
	case goal == nil, goal.Along > c.Along:
	case goal.Along < c.Along:
		return Back
	case goal.Depth > c.Depth, goal.Position.Submerged() && !c.Position.Submerged():
		return Down
	case goal.Depth < c.Depth, !goal.Position.Submerged():
		return Up
	}
	return Along
}

// seeksAir reports whether the creature swims for air unless told otherwise. In a tunnel, only short breath makes it.
func (p *Play) seeksAir(c *Creature) bool {
	if p.Scene.Water.Tunnel() {
		return c.shortOfAir()
	}
	return c.HeadsUp()
}

func (c *Creature) shortOfAir() bool { return c.HoldingBreath() && c.Air <= LowAir }

func (p *Play) launch(c *Creature) {
	switch c.Position {
	case Dry, Wading:
		c.Position = Surface
	case Bottom:
		c.Position = Under
	}
}

// Travel moves a swimmer who succeeded, with any creature that it tows or holds, and headlines the outcome.
func (p *Play) Travel(c *Creature, o SwimOptions, direction Direction, feet int) {
	if cause := p.stoppedBy(c, FullSpeed); cause != "" {
		feet = p.Halve("Feet moved while "+cause, feet)
	}
	switch {
	case o.Towing != nil:
		p.tow(c, o, direction, p.Halve("Feet moved while towing (ruling)", feet))
	case p.Scene.Holding(c):
		p.Drag(c, o, direction, feet)
	default:
		wasSubmerged := c.Position.Submerged()
		if feet = p.shift(c, o, direction, feet); wasSubmerged && !c.Position.Submerged() {
			p.Headline(Good, "%s reaches %s", c.Name, p.airName(c))
		} else {
			p.Headline(Good, "%s swims %d ft %s", c.Name, feet, direction)
		}
	}
}

func (p *Play) airName(c *Creature) string {
	switch w := &p.Scene.Water; {
	case !w.Tunnel():
		return "the surface"
	case c.Along == w.Length:
		return "the far end"
	case c.Along == 0:
		return "the tunnel's mouth"
	}
	return "a pocket of air"
}

// shift moves one creature, and what it holds. It returns the feet to report: all of them, unless it stopped short on purpose or at a floor or an end.
func (p *Play) shift(c *Creature, o SwimOptions, direction Direction, feet int) int {
	c.ThisRound.Moved += feet
	w, goal := &p.Scene.Water, o.Toward
	switch {
	case direction == Down:
		if goal != nil {
			feet = min(feet, max(0, goal.Depth-c.Depth))
		}
		if w.Floor > 0 {
			feet = min(feet, w.Floor-c.Depth)
		}
		c.Position, c.Depth, c.Rising = Under, c.Depth+feet, false
	case direction == Up && c.Position.Submerged():
		if goal != nil {
			feet = min(feet, max(0, c.Depth-goal.Depth))
		}
		c.Depth = max(0, c.Depth-feet)
		if c.Depth == 0 && w.airAt(c.Along) && (goal == nil || !goal.Position.Submerged()) {
			c.Position, c.Rising = Surface, false
		}
	case direction != Up && w.Tunnel():
		feet = p.thread(c, o, direction == Along, feet)
	}
	if !c.Position.Submerged() {
		c.Depth = 0
	}
	p.confine(c)
	p.carry(c)
	return feet
}

// thread moves a creature through a tunnel. It stops at an end, at the creature that it swims toward, and at a pocket if it needs the air.
func (p *Play) thread(c *Creature, o SwimOptions, onwards bool, feet int) int {
	w, stop, sign := &p.Scene.Water, 0, -1
	if onwards {
		stop, sign = w.Length, 1
	}
	if c.shortOfAir() || o.towNeedsAir() || o.StopForAir {
		stop = w.NextAir(c.Along, onwards)
	}
	if feet = min(feet, sign*(stop-c.Along)); o.Toward != nil {
		feet = min(feet, max(0, sign*(o.Toward.Along-c.Along)))
	}
	c.Along += sign * feet
	switch {
	case !w.airAt(c.Along):
		if feet > 0 && !c.Position.Submerged() {
			c.Position = Under
		}
	case o.Toward == nil || !o.Toward.Position.Submerged():
		c.Position, c.Rising = Surface, false
	}
	return feet
}

// Arrived reports whether a swimmer that takes several actions has got where it was going, having started submerged or not.
func (p *Play) Arrived(c *Creature, o SwimOptions, direction Direction, wasSubmerged bool) bool {
	submerged := o.eitherSubmerged(c)
	switch goal := o.Toward; {
	case goal != nil:
		return Gap(c, goal) == 0 && submerged == goal.Position.Submerged()
	case direction == Down:
		return c.Position == Bottom
	}
	return !submerged && (wasSubmerged || direction == Up)
}
