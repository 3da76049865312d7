package rules

import (
	"fmt"
	"slices"

	"undertow/rules/dice"
)

// Play is a scene under one ruleset, with dice. Callers use its actions (Swim, Attack,
// EndRound and so on); rulesets build those from its other methods.
type Play struct {
	Scene *Scene
	Rules Ruleset
	House []HouseRule
	Dice  dice.Source
	// Quiet leaves the words and steps out of results, for callers that try thousands of rolls.
	Quiet bool

	result  Result
	scratch []Term
	// course is the direction of the swim under way.
	course Direction
	// injured lists the IDs of those that the action under way has hurt.
	injured []int
}

func (p *Play) begin(actor *Creature) { p.result, p.injured = Result{Actor: actor}, p.injured[:0] }

// partOutcome is one part of an action, or its refusal.
type partOutcome struct {
	Result
	err error
}

// part runs one part of the action under way with a result of its own.
func (p *Play) part(about *Creature, run func() error) partOutcome {
	whole := p.result
	p.result = Result{Actor: about}
	err := run()
	outcome := partOutcome{p.result, err}
	p.result = whole
	return outcome
}

// Tally counts damage towards the sum of the action under way.
func (p *Play) Tally(damage int) { p.result.Damage += damage }

// Headline sets the outcome of the action under way. The last one stands.
func (p *Play) Headline(tone Tone, format string, args ...any) {
	p.result.Tone = tone
	if !p.Quiet {
		p.result.Headline = fmt.Sprintf(format, args...)
	}
}

// Record adds a step to the result and returns its total.
func (p *Play) Record(s Step) int {
	if !p.Quiet {
		s.Terms = slices.Clone(s.Terms)
		p.result.Steps = append(p.result.Steps, s)
	}
	return s.Total()
}

// spareTerms leaves room for the terms that SwimTest adds.
const spareTerms = 2

// Terms lists the terms of a step without allocating, for rolls that the odds try thousands of times.
// The list is valid until the next call.
func (p *Play) Terms(terms ...Term) []Term {
	p.scratch = append(slices.Grow(p.scratch[:0], len(terms)+spareTerms), terms...)
	return p.scratch
}

// Note adds a sentence that anyone may read.
func (p *Play) Note(format string, args ...any) { p.Confide(nil, format, args...) }

// Confide adds a sentence that gives away the creature's hit points, AC or air.
func (p *Play) Confide(c *Creature, format string, args ...any) {
	if !p.Quiet {
		p.Record(Step{Note: Phrase(format, args...), Reveals: c})
	}
}

// Test records a step against its target, with a verdict of success or failure, and returns its margin.
func (p *Play) Test(s Step) int {
	margin := s.Margin()
	s.Verdict = "success"
	if margin < 0 {
		s.Verdict = "failure"
	}
	p.Record(s)
	return margin
}

// Halve records half of a total, rounded down, as a step of its own, and returns it.
func (p *Play) Halve(label string, total int) int {
	return p.Record(Step{Label: label, Terms: []Term{{Value: total}}, Scale: Halved})
}
