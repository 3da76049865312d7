package state

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"undertow/rules"
)

// errStale means that the database has moved on from the record that a command was run on.
var errStale = errors.New("the table changed meanwhile")

// record is a table as it is stored, decoded. It never changes once it is shared.
// It is current for as long as the database has its revision and its epoch.
type record struct {
	Snapshot
	// id is 0 for a table that is not stored.
	id, epoch int64
	undo      undoRange
	// newParent is set while the request's parent channel is not the stored one.
	newParent bool
	// data and rows are the JSON of the table and of each creature, as they are stored.
	data string
	rows []row
}

// fromEpochAndTable casts its parameters because, with bare ones in this join, SQLite compiles the statement afresh at every use.
const fromEpochAndTable = `FROM epoch LEFT JOIN tables t ON t.server = CAST($1 AS TEXT) AND t.channel = CAST($2 AS TEXT)`

// loadQuery is one statement so that it sees one moment. Encoded JSON holds no line break.
// The creatures come in any order, as sorting them in SQL is costly.
const loadQuery = `
	SELECT epoch.epoch, COALESCE(t.id, 0), COALESCE(t.parent, ''), COALESCE(t.revision, 0),
		COALESCE(t.undo_floor, 0), COALESCE(t.undo_top, 0), COALESCE(t.data, ''),
		COALESCE((SELECT string_agg(data, '` + "\n" + `') FROM creatures WHERE table_id = t.id), ''),
		COALESCE((SELECT data FROM configs WHERE server = $1 AND channel = '' AND $1 <> ''), ''),
		COALESCE((SELECT data FROM configs WHERE server = $1 AND channel = COALESCE(NULLIF($3, ''), NULLIF(t.parent, ''))), ''),
		COALESCE((SELECT data FROM configs WHERE server = $1 AND channel = $2), '')
	` + fromEpochAndTable

func load(ctx context.Context, db database, place Place) (*record, error) {
	t := &Table{Place: place}
	r := &record{Snapshot: Snapshot{Table: t}}
	var storedParent, creatures, server, parent, channel string
	err := db.each(ctx, into(&r.epoch, &r.id, &storedParent, &t.Revision, &r.undo.floor, &r.undo.top, &r.data,
		&creatures, &server, &parent, &channel), loadQuery, place.Server, place.Channel, place.Parent)
	if err != nil {
		return nil, err
	}
	if r.epoch == 0 {
		return nil, fmt.Errorf("%w: its epoch row is missing", ErrDamaged)
	}
	if place.Parent == "" {
		t.Place.Parent = storedParent
	}
	r.newParent = t.Place.Parent != storedParent
	if r.id == 0 {
		t.Scene = rules.NewScene()
		r.data, err = encode(t)
	} else {
		err = decode(r.data, t)
	}
	err = errors.Join(err, decode(server, &r.Server), decode(parent, &r.Parent), decode(channel, &r.Channel))
	return r, errors.Join(err, r.decodeCreatures(creatures))
}

func (r *record) decodeCreatures(lines string) error {
	scene := &r.Table.Scene
	for line := range strings.Lines(lines) {
		data := strings.TrimSuffix(line, "\n")
		c := new(rules.Creature)
		if err := decode(data, c); err != nil {
			return err
		}
		at, _ := slices.BinarySearchFunc(scene.Creatures, c, func(a, b *rules.Creature) int { return a.ID - b.ID })
		scene.Creatures, r.rows = slices.Insert(scene.Creatures, at, c), slices.Insert(r.rows, at, splitRow(data))
	}
	return nil
}

// confirm returns errStale unless the record is current and the request is not in its journal.
func (r *record) confirm(ctx context.Context, db database, requestID string) error {
	var epoch, revision int64
	var repeated bool
	err := db.each(ctx, into(&epoch, &revision, &repeated), `
		SELECT epoch.epoch, COALESCE(t.revision, 0), EXISTS (SELECT 1 FROM journal WHERE table_id = t.id AND request_id = $3)
		`+fromEpochAndTable,
		r.Table.Place.Server, r.Table.Place.Channel, requestID)
	if err == nil && (epoch != r.epoch || revision != r.Table.Revision || repeated) {
		return errStale
	}
	return err
}

func readEpoch(ctx context.Context, db database) (epoch int64, err error) {
	err = db.each(ctx, into(&epoch), `SELECT epoch FROM epoch`)
	return epoch, err
}

func raiseEpoch(ctx context.Context, db database) error {
	return db.exec(ctx, `UPDATE epoch SET epoch = epoch + 1`)
}

// snapshot returns a copy that the caller may change.
func (r *record) snapshot() Snapshot { return r.snapshotOf(*r.Table) }

func (r *record) snapshotOf(t Table) Snapshot {
	return Snapshot{Table: t.clone(), Server: r.Server.clone(), Parent: r.Parent.clone(), Channel: r.Channel.clone()}
}

func (t Table) clone() *Table {
	t.Rules.House = slices.Clone(t.Rules.House)
	t.Scene = t.Scene.Clone()
	t.Marks.Used, t.Marks.Unshown = slices.Clone(t.Marks.Used), slices.Clone(t.Marks.Unshown)
	return &t
}

func (c Config) clone() Config {
	c.House = slices.Clone(c.House)
	return c
}
