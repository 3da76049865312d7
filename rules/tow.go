package rules

const (
	towingPenalty = -5
	// graspReach is the greatest distance, in feet, across which a swimmer can take a creature in tow or pick something up.
	graspReach = 10
)

// TowingTerm returns what towing does to the swim check; nothing when there is no tow.
func (o SwimOptions) TowingTerm() Term {
	if o.Towing == nil {
		return Term{}
	}
	return Term{Label: "towing", Value: towingPenalty, Ruling: true}
}

func (o SwimOptions) towed(feet int) int {
	if o.Towing != nil {
		return feet / 2
	}
	return feet
}

// towNeedsAir reports whether there is a tow, and it is holding its breath.
func (o SwimOptions) towNeedsAir() bool { return o.Towing != nil && o.Towing.HoldingBreath() }

// eitherSubmerged reports whether the swimmer, or any creature that it tows, is under water.
func (o SwimOptions) eitherSubmerged(swimmer *Creature) bool {
	return swimmer.Position.Submerged() || o.Towing != nil && o.Towing.Position.Submerged()
}

// checkTow refuses a swim whose tow is no rescue, or is out of reach.
func (p *Play) checkTow(c *Creature, o SwimOptions) error {
	towed := o.Towing
	if towed == nil {
		return nil
	}
	switch holder := p.Scene.Holder(towed); {
	case towed == c:
		return Refuse("%s cannot tow themselves. Name another creature in `towing`.", c.Name)
	case towed.Benched:
		return p.CheckTarget(c, towed)
	case towed.Position == Dry:
		return Refuse("%s is out of the water and needs no tow.", towed.Name)
	case holder == c:
		return Refuse("%s holds %s, and drags them with any swim. Leave out `towing`.", c.Name, towed.Name)
	case holder != nil:
		return Refuse("%s is held by %s, and cannot be towed until that hold ends.", towed.Name, holder.Name)
	case p.Scene.Holding(c):
		return ReleaseHold.Refuse("%s cannot tow while holding another creature.", c.Name)
	case p.Scene.Holding(towed):
		return Refuse("%s holds another creature, and cannot be towed.", towed.Name)
	case towed.Monster != c.Monster && p.CanAct(towed):
		return TakeHold.Refuse("Towing is for rescue, and %s is a foe who can resist.", towed.Name)
	case p.heading(c, o) == Down && p.CanAct(towed):
		return TakeHold.Refuse("Towing is for rescue, so %s cannot be towed downwards while they can act.", towed.Name)
	case towed.ThisRound.Towed && c.ThisRound.Swims == 0:
		return Refuse("%s has already been towed this round. Try again next round.", towed.Name)
	case Gap(c, towed) > graspReach:
		return SwimToward.Refuse("%s is %d ft from %s, and must be within %d ft to take them in tow.", c.Name, Gap(c, towed), towed.Name, graspReach)
	}
	return nil
}

func (p *Play) tow(c *Creature, o SwimOptions, direction Direction, feet int) {
	towed := o.Towing
	wasSubmerged := towed.Position.Submerged()
	moved := p.shift(c, o, direction, feet)
	if p.Scene.Water.Tunnel() && (direction == Along || direction == Back) {
		towed.Position, towed.Depth, towed.Along = c.Position, c.Depth, c.Along
		towed.ThisRound.Moved += feet
	} else {
		p.shift(towed, o, direction, feet)
	}
	if wasSubmerged && !towed.Position.Submerged() {
		p.Headline(Good, "%s brings %s to %s", c.Name, towed.Name, p.airName(towed))
	} else {
		p.Headline(Good, "%s tows %s %d ft %s", c.Name, towed.Name, moved, direction)
	}
}
