package state

import (
	"slices"
	"sync"

	"undertow/rules"
)

// room holds a command's copies of the creatures. Using it again spares a quarter of all that a command allocates.
type room struct {
	creatures []rules.Creature
	items     []rules.Item
}

var rooms = sync.Pool{New: func() any { return new(room) }}

// snapshot is record.snapshot, with the creatures in the room.
func (r *room) snapshot(of *record) Snapshot {
	bare := *of.Table
	bare.Scene.Creatures = nil
	snapshot := of.snapshotOf(bare)
	copies := slices.Clone(of.Table.Scene.Creatures)
	r.creatures = slices.Grow(r.creatures[:0], len(copies))[:len(copies)]
	for i, c := range copies {
		own := &r.creatures[i]
		*own, copies[i] = *c, own
		own.Items, own.Effects = r.hold(c.Items), slices.Clone(c.Effects)
	}
	snapshot.Table.Scene.Creatures = copies
	return snapshot
}

// hold is slices.Clone, with the copy in the room.
func (r *room) hold(items []rules.Item) []rules.Item {
	if len(items) == 0 {
		return slices.Clip(items)
	}
	start := len(r.items)
	r.items = append(r.items, items...)
	return slices.Clip(r.items[start:])
}

// vacate empties the room for another command. So a creature that was wrongly kept reads as blank, never as another table's.
func (r *room) vacate() {
	clear(r.creatures)
	clear(r.items)
	r.items = r.items[:0]
	rooms.Put(r)
}

// Recycle promises that nothing will refer to the table's creatures once change has returned, so that another command may have their memory.
func (tx *Tx) Recycle() { tx.recycled = true }

// Before returns the creatures as they are stored, which are not to be changed.
func (tx *Tx) Before() []*rules.Creature { return tx.base.Table.Scene.Creatures }
