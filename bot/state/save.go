package state

import "context"

// save writes the plan. With errStale it has written nothing, so that a shared transaction can go on.
func (p *plan) save(ctx context.Context, db database, epoch int64) error {
	if epoch != p.base.epoch {
		return errStale
	}
	steps := [...]func(*plan, context.Context, database) error{
		(*plan).saveTable, (*plan).clearServer, (*plan).saveCreatures, (*plan).saveEntry, (*plan).prune,
		(*plan).saveConfigs, (*plan).saveShelf,
	}
	for _, step := range steps {
		if err := step(p, ctx, db); err != nil {
			return err
		}
	}
	return nil
}

// saveTable succeeds only if the table is as it was read, and the request is new to it.
func (p *plan) saveTable(ctx context.Context, db database) error {
	r, t := p.next, p.next.Table
	if p.base.id == 0 {
		r.id = 0
		err := db.each(ctx, into(&r.id), `
			INSERT INTO tables (server, channel, parent, revision, undo_floor, undo_top, gm, data)
			VALUES ($1, $2, $3, $4, $5, $6, $7, $8) ON CONFLICT DO NOTHING RETURNING id`,
			t.Place.Server, t.Place.Channel, t.Place.Parent, t.Revision, r.undo.floor, r.undo.top, t.GM, r.data)
		if err == nil && r.id == 0 {
			return errStale
		}
		return err
	}
	n, err := db.count(ctx, `
		UPDATE tables SET revision = revision + 1, parent = $4, undo_floor = $5, undo_top = $6, gm = $7, data = $8
		WHERE id = $1 AND revision = $2 AND NOT EXISTS (SELECT 1 FROM journal WHERE table_id = $1 AND request_id = $3)`,
		r.id, p.base.Table.Revision, p.entry.RequestID, t.Place.Parent, r.undo.floor, r.undo.top, t.GM, r.data)
	if err == nil && n == 0 {
		return errStale
	}
	return err
}

func (p *plan) saveCreatures(ctx context.Context, db database) error {
	r, creatures := p.next, p.next.Table.Scene.Creatures
	// Leaving the owner out of the usual statement leaves its index unwritten.
	for _, i := range p.changed {
		err := db.exec(ctx, `UPDATE creatures SET data = $3 || $4 WHERE table_id = $1 AND id = $2`,
			r.id, creatures[i].ID, r.rows[i].head, r.rows[i].state)
		if err != nil {
			return err
		}
	}
	for _, i := range p.placed {
		err := db.exec(ctx, `
			INSERT INTO creatures (table_id, id, owner, data) VALUES ($1, $2, $3, $4)
			ON CONFLICT (table_id, id) DO UPDATE SET owner = excluded.owner, data = excluded.data`,
			r.id, creatures[i].ID, creatures[i].Owner, r.rows[i].String())
		if err != nil {
			return err
		}
	}
	for _, id := range p.deleted {
		if err := db.exec(ctx, `DELETE FROM creatures WHERE table_id = $1 AND id = $2`, r.id, id); err != nil {
			return err
		}
	}
	for _, former := range p.formerNames {
		err := db.exec(ctx, `
			INSERT INTO former_names (table_id, owner, name, revision) VALUES ($1, $2, $3, $4)
			ON CONFLICT (table_id, owner, name) DO UPDATE SET revision = excluded.revision`,
			r.id, former.owner, former.name, r.Table.Revision)
		if err != nil {
			return err
		}
	}
	return nil
}

func (p *plan) saveConfigs(ctx context.Context, db database) error {
	server := p.next.Table.Place.Server
	for channel, config := range p.configs {
		data, err := encode(&config)
		switch {
		case err != nil:
		case data == "{}":
			err = db.exec(ctx, `DELETE FROM configs WHERE server = $1 AND channel = $2`, server, channel)
		default:
			err = db.exec(ctx, `
				INSERT INTO configs (server, channel, data) VALUES ($1, $2, $3)
				ON CONFLICT (server, channel) DO UPDATE SET data = excluded.data`, server, channel, data)
		}
		if err != nil {
			return err
		}
	}
	return nil
}
