package state

import (
	"database/sql"
	"fmt"
	"slices"
	"strings"

	"undertow/rules"
)

// undoRange is a table's stack of changes. An undoable entry is stored with the level that it raised top to,
// and can be taken back while that level is above floor.
type undoRange struct{ floor, top int64 }

func (u *undoRange) push() (level int64) {
	u.top++
	u.floor = max(u.floor, u.top-UndoDepth)
	return u.top
}

// undoImage is what an entry changed, as it was before.
type undoImage struct {
	Table     Table             `json:"table"`
	Creatures []*rules.Creature `json:"creatures,omitempty"`
	// States are those of the creatures that changed in nothing else.
	States []stateImage `json:"states,omitempty"`
	Added  []int        `json:"added,omitempty"`
}

type stateImage struct {
	ID      int            `json:"id"`
	State   *rules.State   `json:"state"`
	Effects []rules.Effect `json:"effects,omitempty"`
}

// replaced holds the lists of an undoImage as JSON, which the rows that a command replaces already are.
type replaced struct{ creatures, states, added []string }

// image returns the JSON of an undoImage, given that of its table.
func (r *replaced) image(table string) string {
	return `{"table":` + table + `,"creatures":[` + strings.Join(r.creatures, ",") +
		`],"states":[` + strings.Join(r.states, ",") + `],"added":[` + strings.Join(r.added, ",") + `]}`
}

// Undo takes back the newest undoable entry that is not yet undone, and returns it. It restores GM, Rules,
// Scene and the creatures that the entry changed, added or deleted, and leaves Marks.
func (tx *Tx) Undo() (Entry, error) {
	if tx.undo.top == tx.undo.floor {
		return Entry{}, ErrNothingToUndo
	}
	var entry Entry
	var data string
	err := tx.db.each(tx.ctx, func(rows *sql.Rows) error { return entry.scan(rows, &data) },
		`SELECT `+entryColumns+`, undo_image FROM journal WHERE table_id = $1 AND undo_level = $2 AND undone = 0`,
		tx.base.id, tx.undo.top)
	if err != nil {
		return Entry{}, err
	}
	if err := tx.base.confirm(tx.ctx, tx.db, ""); err != nil {
		return Entry{}, err
	}
	if data == "" {
		return Entry{}, fmt.Errorf("%w: the journal lacks the change to undo", ErrDamaged)
	}
	var image undoImage
	if err := decode(data, &image); err != nil {
		return Entry{}, err
	}
	image.restore(tx.Table)
	tx.undo.top--
	tx.undone = append(tx.undone, entry.RequestID)
	entry.Undone = true
	return entry, nil
}

func (image *undoImage) restore(t *Table) {
	for _, old := range image.States {
		if c := t.Scene.Creature(old.ID); c != nil {
			c.State, c.Effects = *old.State, old.Effects
		}
	}
	for _, c := range t.Scene.Creatures {
		replaced := slices.ContainsFunc(image.Creatures, func(old *rules.Creature) bool { return old.ID == c.ID })
		if !replaced && !slices.Contains(image.Added, c.ID) {
			image.Creatures = append(image.Creatures, c)
		}
	}
	slices.SortFunc(image.Creatures, func(a, b *rules.Creature) int { return a.ID - b.ID })
	t.GM, t.Rules, t.Scene = image.Table.GM, image.Table.Rules, image.Table.Scene
	t.Scene.Creatures = image.Creatures

	// A later entry that was not undoable may have added or deleted creatures.
	for _, c := range t.Scene.Creatures {
		t.Scene.LastID = max(t.Scene.LastID, c.ID)
	}
	if fight := t.Scene.Fight; fight != nil {
		fight.Order = slices.DeleteFunc(fight.Order, func(slot rules.Slot) bool { return t.Scene.Creature(slot.ID) == nil })
		if fight.Turn != 0 && t.Scene.Current() == nil {
			t.Scene.PassTurn()
		}
	}
}
