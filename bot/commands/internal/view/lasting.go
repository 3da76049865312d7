package view

import (
	"strconv"

	"undertow/bot/commands/internal/moves"
	"undertow/bot/commands/internal/words"
	"undertow/bot/internal/display"
	"undertow/rules"
)

// The command behind the button for a foe's aura, and the option by which a turn ends with another save against an effect.
const (
	Aura      = "aura"
	SaveAgain = "save-again"
)

// offeredAuras leaves room on a card for the turn's own buttons.
const offeredAuras = 3

// auras returns those that the mover may meet on this turn.
func auras(mover moves.Mover) []moves.Lasting {
	all := mover.Auras()
	return all[:min(len(all), offeredAuras)]
}

// auras adds a button for each aura, until it has been pressed on this turn.
func (b *buttonRow) auras() {
	for at, aura := range auras(b.Mover) {
		if which := With("which", strconv.Itoa(at)); !b.controls.used(Aura, Who(b.Creature), which) {
			b.add(words.UpperFirst(display.Shorten(aura.Name, rules.MaxName)), Aura, which)
		}
	}
}

// recall opens a turn with the spells that may still bear on the creature. Whether they do is the table's call.
func (r *Report) recall(current *rules.Creature) {
	mover := r.Mover(current)
	for _, aura := range auras(mover) {
		r.Public.Say("%s's %s is up. If it reaches %s, press its button.", aura.Caster.Name, aura.Name, current.Name)
	}
	if afflictions := mover.Afflictions(); len(afflictions) > 0 {
		r.Public.Say("If %s allows another save, press Save and end turn.", words.List(words.Each(afflictions, func(l moves.Lasting) string { return l.Name }), 3))
	}
}
