package state

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"undertow/rules"
)

// row is a creature's JSON in two parts, since most commands change only the second.
type row struct {
	// state holds the state and effects, and closes the object that head opens.
	head, state string
}

// stateKey cannot occur inside a JSON string, where quotes are escaped.
const stateKey = `,"state":{`

func splitRow(data string) row {
	at := strings.LastIndex(data, stateKey)
	if at < 0 {
		return row{head: data}
	}
	return row{data[:at+1], data[at+1:]}
}

func (r row) String() string { return r.head + r.state }

// encodeCreature returns the store's own copy of a creature, and its row. The row is
// read back, because a sheet that could be written but not read would lose the whole table.
func encodeCreature(c *rules.Creature) (*rules.Creature, row, error) {
	data, err := json.Marshal(c)
	if err != nil {
		return nil, row{}, err
	}
	own := new(rules.Creature)
	if err := json.Unmarshal(data, own); err != nil {
		return nil, row{}, fmt.Errorf("creature %d could not be read back: %s", c.ID, err.Error())
	}
	return own, splitRow(string(data)), nil
}

// withState returns old with c's state and effects, and its row. Keeping the row's head spares encoding the sheet again:
// BenchmarkUpdate/imported-sheets takes about 190 µs of processor time for an update this way, and 320 µs otherwise.
func withState(old *rules.Creature, oldRow row, c *rules.Creature) (*rules.Creature, row, error) {
	own := *old
	own.State, own.Effects = c.State, slices.Clone(c.Effects)
	state, err := encode(&struct {
		State   *rules.State   `json:"state"`
		Effects []rules.Effect `json:"effects,omitempty"`
	}{&own.State, own.Effects})
	return &own, row{oldRow.head, strings.TrimPrefix(state, "{")}, err
}
