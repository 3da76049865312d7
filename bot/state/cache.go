package state

import "sync"

const (
	// cacheBudget bounds the JSON of the cached tables. With their decoded form they take about four times as much.
	cacheBudget = 4 << 20
	// recordOverhead is what a table counts for before its JSON.
	recordOverhead = 256
)

// tableKey identifies a table.
type tableKey struct{ server, channel string }

func (p Place) key() tableKey { return tableKey{p.Server, p.Channel} }

// cache holds decoded tables of one epoch. They may be out of date, so every use is confirmed against the database.
type cache struct {
	mu      sync.Mutex
	records map[tableKey]*record
	epoch   int64
	weight  int
}

func (r *record) weight() int {
	weight := recordOverhead + len(r.data)
	for _, row := range r.rows {
		weight += len(row.head) + len(row.state)
	}
	return weight
}

func (c *cache) get(place Place) *record {
	c.mu.Lock()
	defer c.mu.Unlock()
	r := c.records[place.key()]
	if r == nil || place.Parent != "" && place.Parent != r.Table.Place.Parent {
		return nil
	}
	return r
}

// put keeps a stored table, and makes room by dropping others at random.
func (c *cache) put(r *record) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.records == nil || r.epoch != c.epoch {
		c.records, c.epoch, c.weight = map[tableKey]*record{}, r.epoch, 0
	}
	key, weight := r.Table.Place.key(), r.weight()
	c.drop(key)
	if r.id == 0 || r.newParent || weight > cacheBudget {
		return
	}
	if c.weight+weight > cacheBudget {
		for other := range c.records {
			if c.drop(other); c.weight+weight <= cacheBudget {
				break
			}
		}
	}
	c.records[key] = r
	c.weight += weight
}

func (c *cache) drop(key tableKey) {
	if r := c.records[key]; r != nil {
		c.weight -= r.weight()
		delete(c.records, key)
	}
}

func (c *cache) clear() {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.records = nil
}
