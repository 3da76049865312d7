package state

import (
	"fmt"
	"slices"
	"strconv"
	"time"

	"undertow/rules"
)

// plan is all that a command will write, encoded before any lock is taken.
type plan struct {
	intent
	next *record

	// changed and placed index next's creatures. A changed one differs only in its state and effects.
	changed, placed []int
	deleted         []int
	formerNames     []formerName

	entry       Entry
	before      replaced
	dice, image string
	undoLevel   int64
}

// formerName is a name that a user's character no longer has or, when empty, a GM claim that has ended.
type formerName struct{ owner, name string }

func newPlan(tx *Tx, entry Entry) (*plan, error) {
	base := tx.base
	head := *tx.Table
	head.Place, head.Revision, head.Scene.Creatures = base.Table.Place, base.Table.Revision+1, nil
	next := &record{Snapshot: base.Snapshot, id: base.id, epoch: base.epoch, undo: tx.undo}
	next.Table = head.clone()

	p := &plan{intent: tx.intent, next: next, entry: entry}
	err := p.compare(tx.Table.Scene.Creatures)
	if err != nil {
		return nil, err
	}
	if next.data, err = encode(next.Table); err != nil {
		return nil, err
	}
	if gm := base.Table.GM; gm != "" && gm != head.GM {
		p.formerNames = append(p.formerNames, formerName{owner: gm})
	}
	p.entry.Revision, p.entry.At = head.Revision, time.UnixMilli(time.Now().UnixMilli()).UTC()
	p.entry.Undoable, p.entry.Undone = entry.Undoable && !p.erases(), false
	if p.entry.Undoable {
		p.undoLevel, p.image = next.undo.push(), p.before.image(base.data)
	}
	if len(entry.Dice) > 0 {
		p.dice, err = encode(&entry.Dice)
	}
	return p, err
}

// compare fills in next's creatures, and notes how they differ from the stored ones.
func (p *plan) compare(creatures []*rules.Creature) (err error) {
	olds := p.base.Table.Scene.Creatures
	kept, rows := make([]*rules.Creature, len(creatures)), make([]row, len(creatures))
	at := 0
	for i, c := range creatures {
		if i > 0 && c.ID <= creatures[i-1].ID {
			return fmt.Errorf("creature %d is out of ID order", c.ID)
		}
		for ; at < len(olds) && olds[at].ID < c.ID; at++ {
			p.noteDeleted(at)
		}
		if at < len(olds) && olds[at].ID == c.ID {
			kept[i], rows[i], err = p.revise(i, c, olds[at], p.base.rows[at])
			at++
		} else {
			p.before.added, p.placed = append(p.before.added, strconv.Itoa(c.ID)), append(p.placed, i)
			kept[i], rows[i], err = encodeCreature(c)
		}
		if err != nil {
			return err
		}
	}
	for ; at < len(olds); at++ {
		p.noteDeleted(at)
	}
	p.next.Table.Scene.Creatures, p.next.rows = kept, rows
	return nil
}

// revise returns the store's own copy of a creature that it has already, and its row.
func (p *plan) revise(i int, c, old *rules.Creature, oldRow row) (*rules.Creature, row, error) {
	if old.SameIdentity(c) {
		if old.State == c.State && slices.Equal(old.Effects, c.Effects) {
			return old, oldRow, nil
		}
		if oldRow.state != "" {
			p.changed = append(p.changed, i)
			p.before.states = append(p.before.states, `{"id":`+strconv.Itoa(old.ID)+","+oldRow.state)
			return withState(old, oldRow, c)
		}
	}
	p.placed, p.before.creatures = append(p.placed, i), append(p.before.creatures, oldRow.String())
	if old.Owner != c.Owner || old.Name != c.Name {
		p.noteFormer(old)
	}
	return encodeCreature(c)
}

func (p *plan) noteDeleted(at int) {
	old := p.base.Table.Scene.Creatures[at]
	p.deleted, p.before.creatures = append(p.deleted, old.ID), append(p.before.creatures, p.base.rows[at].String())
	p.noteFormer(old)
}

func (p *plan) noteFormer(c *rules.Creature) {
	if c.Owner != "" {
		p.formerNames = append(p.formerNames, formerName{c.Owner, c.Name})
	}
}
