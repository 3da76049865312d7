package rules

import (
	"strconv"

	"undertow/rules/dice"
)

// workingFaces is about how many faces the workings of one roll list, so that the largest fits a message.
const workingFaces = 120

// Die rolls one die.
func (p *Play) Die(sides int) Term {
	faces := p.Dice.Roll(1, sides)
	term := Term{Value: faces[0], Faces: faces}
	if !p.Quiet {
		term.Label = "d" + strconv.Itoa(sides)
	}
	return term
}

// Roll rolls an expression and returns a term for each of its parts. With Quiet set, a
// dice.Totaller gives one term for them all, which has no faces.
func (p *Play) Roll(e dice.Expr) []Term {
	if totaller, ok := p.Dice.(dice.Totaller); ok && p.Quiet {
		return append(make([]Term, 0, 2), Term{Value: totaller.Total(e)})
	}
	return p.rolledTerms(e.Roll(p.Dice))
}

// RollAll rolls what dice.ParseRolls read, within one limit of dice. For each roll it returns a step for each repeat.
func (p *Play) RollAll(rolls []dice.Roll) [][]Step {
	steps := make([][]Step, len(rolls))
	for i, rolled := range dice.RollAll(rolls, p.Dice) {
		steps[i] = append(steps[i], Step{Terms: p.rolledTerms(rolled)})
	}
	return steps
}

// rolledTerms leaves room for one more term, which callers often add.
func (p *Play) rolledTerms(rolled []dice.Rolled) []Term {
	terms := make([]Term, len(rolled), len(rolled)+1)
	for i, r := range rolled {
		terms[i] = Term{Value: r.Value(), Faces: r.Kept, Dropped: r.Dropped}
		if p.Quiet {
			continue
		}
		terms[i].Label, terms[i].Working = r.Label(), r.Working(max(2, workingFaces/len(rolled)))
		if terms[i].Working != "" && r.Kept == nil {
			terms[i].Faces = []int{} // A term with faces is shown even when it comes to 0.
		}
	}
	return terms
}

// RollAtLeast is Roll with one more term, where needed, that raises the sum to a minimum.
func (p *Play) RollAtLeast(e dice.Expr, least int) []Term { return raisedTo(least, p.Roll(e)) }

func raisedTo(least int, terms []Term) []Term {
	if short := least - sum(terms); short > 0 {
		terms = append(terms, Bonus("to the minimum", short))
	}
	return terms
}
