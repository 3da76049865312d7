package sheets

import (
	"strconv"
	"strings"

	"undertow/bot/sheets/internal/formula"
	"undertow/rules/dice"
)

type foundryEffect struct {
	Disabled, Transfer bool
	Changes            []foundryChange
}

type foundryChange struct {
	Key         string
	Mode, Value loose
}

// The ways in which an effect changes a value.
const (
	modeMultiply  = "1"
	modeAdd       = "2"
	modeDowngrade = "3"
	modeUpgrade   = "4"
	modeOverride  = "5"
)

// maxChanges bounds the effects on one value.
const maxChanges = 50

// gatherChanges collects the effects in force: the actor's own, and those that its items in use transfer.
func (f *foundry) gatherChanges() {
	f.changes = map[string][]foundryChange{}
	gather := func(effects []foundryEffect, own bool) {
		for _, effect := range effects {
			if effect.Disabled || !own && !effect.Transfer {
				continue
			}
			for _, change := range effect.Changes {
				key := strings.TrimPrefix(change.Key, "system.")
				if len(f.changes[key]) == maxChanges {
					f.refuse("more than %d effects change %s. Remove some, and export again.", maxChanges, quote(key))
					return
				}
				f.changes[key] = append(f.changes[key], change)
			}
		}
	}
	gather(f.Effects, true)
	for _, item := range f.Items {
		if !item.physical() || item.System.Equipped && item.attuned() {
			gather(item.Effects, false)
		}
	}
}

// changed applies the effects on a number, in Foundry's order of modes.
func (f *foundry) changed(option, key string, value int) int {
	for _, mode := range []loose{"0", modeMultiply, modeAdd, modeDowngrade, modeUpgrade, modeOverride} {
		for _, change := range f.changes[key] {
			if change.Mode != mode {
				continue
			}
			n, ok := f.constant(option, change.Value)
			switch {
			case !ok:
			case mode == modeMultiply:
				value = min(max(value*n, -maxNumber), maxNumber)
			case mode == modeAdd:
				value += n
			case mode == modeDowngrade:
				value = min(value, n)
			case mode == modeUpgrade:
				value = max(value, n)
			case mode == modeOverride:
				value = n
			default:
				f.mark(option, Assumed, "without a module's effect of %s", quote(string(change.Value)))
			}
		}
	}
	return value
}

// overridden applies the effects on a text.
func (f *foundry) overridden(key string, value loose) loose {
	for _, change := range f.changes[key] {
		if change.Mode == modeOverride {
			value = change.Value
		}
	}
	return value
}

// bonus works out a stored formula and the effects on it.
func (f *foundry) bonus(option, key string, formula loose) int {
	n, _ := f.constant(option, formula)
	return f.changed(option, key, n)
}

// constant works out a formula without dice. It marks any other as left out.
func (f *foundry) constant(option string, formula loose) (int, bool) {
	if n, ok := formula.float(); ok && n >= 1 {
		return int(n), true
	}
	sum, ok := f.evaluate(formula)
	if !ok || !sum.Dice(1).IsZero() {
		f.mark(option, Assumed, "without %s, which is not a fixed number", quote(string(formula)))
		return 0, false
	}
	return sum.Constant(), true
}

var formulaPart = pattern(`@[\w.]+|\[[^\]]*\]`)

// evaluate works out a sum of dice, numbers and references. Anything more is beyond it.
func (f *foundry) evaluate(formula loose) (dice.Expr, bool) {
	if len(formula) > maxTitle {
		return dice.Expr{}, false
	}
	if strings.TrimSpace(string(formula)) == "" {
		return dice.Expr{}, true
	}
	sum, err := dice.Parse(formulaPart().ReplaceAllStringFunc(string(formula), f.fill))
	return sum, err == nil
}

// roll works out the formula of damage or healing, which may also use functions such as floor.
func (f *foundry) roll(text loose) (dice.Expr, bool) {
	if sum, ok := f.evaluate(text); ok {
		return sum, true
	}
	return formula.Sum(formulaPart().ReplaceAllStringFunc(clip(string(text), maxField), f.fill), nil)
}

// fill replaces a reference with its value, and a label such as [fire] with nothing.
func (f *foundry) fill(part string) string {
	if value, ok := f.values[part]; ok {
		return strconv.Itoa(value)
	}
	if part[0] == '[' {
		return ""
	}
	return part
}
