package discord

import (
	"cmp"
	"slices"
	"strconv"
	"sync"
	"time"
)

const (
	// floodLimit is how many commands one user may send in timing.floodWindow.
	floodLimit = 20
	// generation is the least number of keys that a recent remembers. It holds twice that at most.
	generation = 8192
	// leastSeen is how many interactions are known again by their id. The journal catches an older one that changed anything.
	leastSeen = 3000
)

// recent is a map that forgets the keys set longest ago.
type recent[K comparable, V any] struct {
	newer, older map[K]V
	// least, if set, replaces generation.
	least int
}

func (r *recent[K, V]) get(key K) (V, bool) {
	value, ok := r.newer[key]
	if !ok {
		value, ok = r.older[key]
	}
	return value, ok
}

func (r *recent[K, V]) set(key K, value V) {
	if r.newer == nil || len(r.newer) >= cmp.Or(r.least, generation) {
		r.newer, r.older = map[K]V{}, r.newer
	}
	r.newer[key] = value
}

func (r *recent[K, V]) forget(key K) {
	delete(r.newer, key)
	delete(r.older, key)
}

// admission turns away repeated interactions and floods, in bounded memory.
type admission struct {
	window time.Duration
	epoch  time.Time

	mu sync.Mutex
	// Both maps have ids as numbers, which the collector need not follow.
	seen recent[uint64, struct{}]
	// sent is when each user's commands in the window were let in, since epoch.
	sent recent[uint64, []time.Duration]
}

func newAdmission(window time.Duration) *admission {
	return &admission{window: window, epoch: time.Now(), seen: recent[uint64, struct{}]{least: leastSeen}}
}

// idNumber returns 0 for what is no id, which Discord never sends.
func idNumber(id string) uint64 {
	number, _ := strconv.ParseUint(id, 10, 64)
	return number
}

// repeated reports whether an interaction has come before.
func (a *admission) repeated(interaction string) bool {
	id := idNumber(interaction)
	a.mu.Lock()
	defer a.mu.Unlock()
	_, seen := a.seen.get(id)
	a.seen.set(id, struct{}{})
	return seen
}

// flooding counts a command, unless it is one too many. Refused commands do not prolong the wait.
func (a *admission) flooding(user string, at time.Time) bool {
	id, now := idNumber(user), at.Sub(a.epoch)
	a.mu.Lock()
	defer a.mu.Unlock()
	times, _ := a.sent.get(id)
	times = slices.DeleteFunc(times, func(then time.Duration) bool { return now-then >= a.window })
	full := len(times) >= floodLimit
	if !full {
		times = append(times, now)
	}
	a.sent.set(id, times)
	return full
}
