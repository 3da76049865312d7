package rules

// Stroke is what a game with one swim check a round tells the shared procedure.
type Stroke interface {
	// NeedsCheck reports whether the creature must roll to swim in this water.
	NeedsCheck(p *Play, c *Creature) bool
	// SwimCheck rolls and records the check.
	SwimCheck(p *Play, c *Creature, o SwimOptions) Outcome
	// Distance returns the feet that a success moves, before towing halves it.
	Distance(p *Play, c *Creature, o SwimOptions) int
}

// sinkingMargin is the failure that takes a swimmer under.
const sinkingMargin = -5

// SwimTest records a swim check against the water's DC, with the options' own terms added.
func (p *Play) SwimTest(o SwimOptions, terms ...Term) Outcome {
	p.scratch = append(p.Terms(terms...), Bonus("modifier", o.Modifier), o.TowingTerm())
	step := Step{Label: "Swim", Terms: p.scratch, Against: DC(p.WaterDC())}
	outcome := Passed
	switch margin := step.Margin(); {
	case margin >= 0:
		step.Verdict = "success"
	case margin > sinkingMargin:
		step.Verdict, outcome = "failure", Failed
	default:
		step.Verdict, outcome = "failure by 5 or more", Sank
	}
	p.Record(step)
	return outcome
}

// RoundCheck returns the creature's one swim check of the round, rolling it if need be.
// A creature that is towed, held or otherwise kept in place passes without a roll.
func (p *Play) RoundCheck(game Stroke, c *Creature, o SwimOptions) Outcome {
	switch {
	case c.Held():
		return Passed
	case c.ThisRound.Check != Unrolled:
		return c.ThisRound.Check
	case p.Afloat(c):
		return Passed
	}
	outcome := Passed
	if game.NeedsCheck(p, c) {
		outcome = game.SwimCheck(p, c, o)
	}
	c.ThisRound.Check, c.OffBalance = outcome, outcome != Passed
	switch {
	case outcome != Sank:
	case c.Position.Submerged():
		p.Sink(c, given(p.Scene.Water.Sink, 0))
	default:
		p.GoUnder(c)
	}
	return outcome
}

// GoUnder takes a creature whose head is above water just below it against its will, with any that it holds.
func (p *Play) GoUnder(c *Creature) {
	c.Position, c.Depth, c.Rising = Under, 0, true
	p.carry(c)
}

// SwimOnce is a swim in a game with one check a round.
func (p *Play) SwimOnce(game Stroke, c *Creature, o SwimOptions) error {
	rolls := game.NeedsCheck(p, c)
	checked := rolls && c.ThisRound.Check != Unrolled
	changesRoll := o.RollOptions != RollOptions{} || o.Fast || o.Towing != nil
	switch {
	case c.ThisRound.Swims > 0 && p.Rules.Info().Has(FeaturePace):
		return WaitForRound.Refuse("%s has already swum this round. A double move is one swim with `pace:full`.", c.Name)
	case c.ThisRound.Swims > 0:
		return WaitForRound.Refuse("%s has already swum this round.", c.Name)
	case checked && changesRoll && !p.Scene.Holding(c):
		return Refuse("%s's attack already made this round's swim check, and these options would change it. Swim without them.", c.Name)
	case checked:
		p.Note("This round's swim check, made when attacking, stands.")
	}
	direction := p.SetOut(c, o)
	wasSubmerged := c.Position.Submerged()
	switch outcome := p.RoundCheck(game, c, o); {
	case outcome == Passed:
		p.Travel(c, o, direction, game.Distance(p, c, o))
	case c.Position.Submerged() && !wasSubmerged:
		p.Headline(Danger, "%s goes under", c.Name)
	default:
		p.Headline(Setback, "%s makes no progress", c.Name)
	}
	o.Go = Up
	hopeless := rolls && c.ThisRound.Check != Passed && p.Hopeless(c, func(p *Play, c *Creature) bool {
		return game.SwimCheck(p, c, SwimOptions{Towing: o.Towing}) == Passed
	})
	if !hopeless {
		p.PointUp(c, o.towed(game.Distance(p, c, o)), !rolls)
	}
	return nil
}

// Slip sinks a helpless creature, unless it is towed or held, and reports whether it is helpless.
func (p *Play) Slip(c *Creature) bool {
	switch {
	case !p.Helpless(c):
		return false
	case c.ThisRound.Towed || c.Held():
		return true
	case c.Position == Surface:
		c.Position = Under
	case c.Position == Wading:
		c.Position = Bottom
	}
	return true
}

// Afloat reports whether something other than its own swimming keeps the creature in place: a tow, a hold or a condition such as a net.
func (p *Play) Afloat(c *Creature) bool {
	return c.ThisRound.Towed || c.Held() || p.stoppedBy(c, Movement) != "" && !p.Helpless(c)
}

// AutoSwims reports whether the end of the round swims for a creature that can act.
func (p *Play) AutoSwims(c *Creature) bool {
	return c.Position.Swimming() && c.ThisRound.Swims == 0 && !p.Afloat(c) &&
		(c.ThisRound.Check != Unrolled || p.On(autoSwim))
}

// OwesSwimCheck reports whether the end of the round rolls for a swimmer that has made no check in it, however else it moved.
func (p *Play) OwesSwimCheck(c *Creature) bool {
	return c.Position.Swimming() && c.ThisRound.Check == Unrolled && !p.Afloat(c) && p.On(autoSwim)
}

// MakeForAir moves a swimmer whose check at the end of the round succeeded, if it wants air and holds nobody.
func (p *Play) MakeForAir(c *Creature, distance func(Direction) int) {
	if p.seeksAir(c) && !p.Scene.Holding(c) {
		direction, _ := p.Scene.Water.WayToAir(c.Along)
		p.Travel(c, SwimOptions{}, direction, distance(direction))
		p.Refresh(c)
	}
}

// TreadWater is the first step of the end of a round, for a game with one check a round.
func (p *Play) TreadWater(game Stroke, c *Creature) {
	switch o := (SwimOptions{Go: Up}); {
	case p.Slip(c):
		if !p.Afloat(c) {
			p.Sink(c, given(p.Scene.Water.Sink, 0))
		}
	case p.AutoSwims(c) && p.RoundCheck(game, c, o) == Passed:
		p.MakeForAir(c, func(Direction) int { return game.Distance(p, c, o) })
	}
	p.Drift(c)
}
