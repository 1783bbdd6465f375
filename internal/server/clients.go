package server

import (
	"maps"
	"math"
	"net/netip"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/time/rate"

	"github.com/sandtable-games/sandtable/internal/problem"
)

const (
	// burstSeconds is how many seconds' worth of requests may come at once.
	burstSeconds = 10
	// bytesPerRequest is how much of a call's bodies counts as one more request.
	bytesPerRequest = 16 << 10
	// keysPerHour bounds new players, new keys and new codes together, and codeTriesPerMinute bounds guessing.
	keysPerHour        = 300
	codeTriesPerMinute = 10
)

// clients holds what each address has used.
type clients struct {
	limits Limits

	mu        sync.Mutex
	byAddress map[netip.Addr]*client
	swept     time.Time
}

// client is one address, or one IPv6 network. A nil client has no limits.
type client struct {
	limits                     *Limits
	requests, tables, analyses *rate.Limiter
	keys, codeTries            *rate.Limiter
	connections                atomic.Int64
}

func newClients(limits Limits) *clients {
	return &clients{limits: limits, byAddress: map[netip.Addr]*client{}}
}

func (c *clients) at(address netip.Addr) *client {
	if c.limits.NoRates {
		return nil
	}
	if address.Is6() {
		address = netip.PrefixFrom(address, 64).Masked().Addr() // One home has a whole /64.
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	if time.Since(c.swept) > time.Minute {
		maps.DeleteFunc(c.byAddress, func(_ netip.Addr, one *client) bool { return one.asNew() })
		c.swept = time.Now()
	}
	one := c.byAddress[address]
	if one == nil {
		one = &client{
			limits:    &c.limits,
			requests:  bucket(c.limits.RequestsPerSecond*burstSeconds, burstSeconds*time.Second),
			tables:    bucket(c.limits.TablesPerHour, time.Hour),
			analyses:  bucket(c.limits.AnalysesPerMinute, time.Minute),
			keys:      bucket(keysPerHour, time.Hour),
			codeTries: bucket(codeTriesPerMinute, time.Minute),
		}
		c.byAddress[address] = one
	}
	return one
}

func bucket(count int, period time.Duration) *rate.Limiter {
	return rate.NewLimiter(rate.Limit(float64(count)/period.Seconds()), count)
}

// asNew reports whether forgetting the client would lose nothing.
func (c *client) asNew() bool {
	full := func(l *rate.Limiter) bool { return l.Tokens() >= float64(l.Burst()) }
	return c.connections.Load() == 0 && full(c.requests) && full(c.tables) && full(c.analyses) && full(c.keys) && full(c.codeTries)
}

func (c *client) allowRequest() *problem.Problem {
	if c == nil || c.requests.Allow() {
		return nil
	}
	return withWait(tooManyRequests("limit", c.limits.RequestsPerSecond), c.requests)
}

// charge counts a large call as several, since replaying a whole game costs far more than a move.
func (c *client) charge(bytes int64) {
	if extra := int(bytes / bytesPerRequest); c != nil && extra > 0 {
		c.requests.ReserveN(time.Now(), min(extra, c.requests.Burst()))
	}
}

func (c *client) allowTable() error {
	if c == nil || c.tables.Allow() {
		return nil
	}
	return withWait(tooManyTables("limit", c.limits.TablesPerHour), c.tables)
}

func (c *client) allowAnalysis() error {
	if c == nil || c.analyses.Allow() {
		return nil
	}
	return withWait(tooManyAnalyses("limit", c.limits.AnalysesPerMinute), c.analyses)
}

func (c *client) allowKey() error {
	if c == nil || c.keys.Allow() {
		return nil
	}
	return withWait(tooManyKeys("limit", keysPerHour), c.keys)
}

func (c *client) allowCodeTry() error {
	if c == nil || c.codeTries.Allow() {
		return nil
	}
	return withWait(tooManyCodeTries("limit", codeTriesPerMinute), c.codeTries)
}

func withWait(p *problem.Problem, empty *rate.Limiter) *problem.Problem {
	p.RetryAfter = max(1, int(math.Ceil((1-empty.Tokens())/float64(empty.Limit()))))
	return p
}

// connect counts a live connection, which disconnect must end unless it was refused.
func (c *client) connect() *problem.Problem {
	if c == nil || c.connections.Add(1) <= int64(c.limits.Connections) {
		return nil
	}
	c.disconnect()
	return tooManyConnections("limit", c.limits.Connections)
}

func (c *client) disconnect() {
	if c != nil {
		c.connections.Add(-1)
	}
}
