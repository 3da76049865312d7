package discord

import (
	"cmp"
	"context"
	"net/http"
	"strconv"
	"sync"
	"time"

	"golang.org/x/time/rate"
)

const (
	// everyPath is the key of Discord's global limit.
	everyPath = "*"
	// That limit is 50 requests in a second. No second holds more than the rate and one burst.
	globalRate, globalBurst = 40, 5
)

// pacer remembers which of Discord's rate limits are used up, so that the next call waits and is not refused.
type pacer struct {
	global *rate.Limiter

	mu sync.Mutex
	// reopens is keyed by bucket, or else by path.
	reopens recent[string, time.Time]
}

func newPacer() *pacer { return &pacer{global: rate.NewLimiter(globalRate, globalBurst)} }

// admit waits for a call's share of the global limit. It reports false at once if that would take longer than maxWait.
func (p *pacer) admit(ctx context.Context, c *call, maxWait time.Duration) bool {
	if c.interaction {
		return true
	}
	ctx, cancel := context.WithTimeout(ctx, maxWait)
	defer cancel()
	return p.global.Wait(ctx) == nil
}

// wait returns how long a call has to wait for its limits.
func (p *pacer) wait(c *call) time.Duration {
	p.mu.Lock()
	defer p.mu.Unlock()
	own, _ := p.reopens.get(cmp.Or(c.bucket, c.path))
	if global, _ := p.reopens.get(everyPath); !c.interaction && global.After(own) {
		own = global
	}
	return max(time.Until(own), 0)
}

// learn notes what an answer says of the limits. retryAfter is that of a 429, and otherwise 0.
func (p *pacer) learn(c *call, header http.Header, retryAfter time.Duration) {
	path, wait := cmp.Or(c.bucket, c.path), retryAfter
	if wait > 0 && !c.interaction && header.Get("X-Ratelimit-Global") == "true" {
		path = everyPath
	}
	if wait == 0 && header.Get("X-Ratelimit-Remaining") == "0" {
		wait = parseSeconds(header.Get("X-Ratelimit-Reset-After"))
	}
	if wait > 0 {
		p.mu.Lock()
		defer p.mu.Unlock()
		p.reopens.set(path, time.Now().Add(wait))
	}
}

// parseSeconds returns 0 for anything but a number.
func parseSeconds(text string) time.Duration {
	n, _ := strconv.ParseFloat(text, 64)
	return seconds(n)
}

func seconds(n float64) time.Duration {
	const longest = 24 * 60 * 60
	if n > 0 {
		return time.Duration(min(n, longest) * float64(time.Second))
	}
	return 0
}
