package serve

import (
	"cmp"
	"net"
	"net/netip"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/time/rate"

	"vole/tools/player/room/wire"
)

// Limits bound what a server takes on. A zero stands for the value in [DefaultLimits].
// For IPv6, an address is a /64 network, since that is what one household has.
type Limits struct {
	Games, GamesPerAddress, ConnectionsPerAddress int
}

// DefaultLimits suit a small rented server, and a classroom behind one address.
var DefaultLimits = Limits{Games: 1000, GamesPerAddress: 16, ConnectionsPerAddress: 64}

func (l Limits) orDefaults() Limits {
	return Limits{
		cmp.Or(l.Games, DefaultLimits.Games),
		cmp.Or(l.GamesPerAddress, DefaultLimits.GamesPerAddress),
		cmp.Or(l.ConnectionsPerAddress, DefaultLimits.ConnectionsPerAddress),
	}
}

// connections returns the limit on all of them together.
func (l Limits) connections() int { return 8*l.Games + 4*l.ConnectionsPerAddress }

const (
	maxGuests = 16 // in a game

	// A client is read no faster than these, in bytes a second. A frame counts as frameCost more than its size.
	guestRate, hostRate = 256 << 10, 16 << 20
	frameCost           = 256

	// An address may make so many requests a second, after as many at once as it may have connections.
	requestRate = 10

	// An outbox may hold maxQueued bytes, or minQueued while all together hold more than queueBudget.
	maxQueued, minQueued = 2 * wire.MaxWindow, 64 << 10
	queueBudget          = 256 << 20
)

// visitors counts what each address holds.
type visitors struct {
	mutex       sync.Mutex
	byAddress   map[netip.Prefix]*visitor
	connections atomic.Int64
}

type visitor struct {
	held           [holdings]int
	requests, stun *rate.Limiter // nil until the first request
}

type holding int

const (
	heldConnections holding = iota
	heldRequests            // which is what counts behind a proxy
	heldGames
	holdings
)

func household(address netip.Addr) netip.Prefix {
	prefix, _ := address.Prefix(min(address.BitLen(), 64)) // the length fits
	return prefix
}

// hold counts one more of something for an address, unless it is at the limit.
func (v *visitors) hold(address netip.Addr, what holding, limit int) (release func(), ok bool) {
	v.mutex.Lock()
	defer v.mutex.Unlock()
	one := v.find(address)
	if one.held[what] >= limit {
		return nil, false
	}
	one.held[what]++
	return sync.OnceFunc(func() {
		v.mutex.Lock()
		defer v.mutex.Unlock()
		one.held[what]--
	}), true
}

func (v *visitors) find(address netip.Addr) *visitor {
	if v.byAddress == nil {
		v.byAddress = map[netip.Prefix]*visitor{}
	}
	key := household(address)
	if v.byAddress[key] == nil {
		v.byAddress[key] = new(visitor)
	}
	return v.byAddress[key]
}

// request is hold for a request, whose rate is limited too.
func (v *visitors) request(address netip.Addr, limit int) (release func(), ok bool) {
	v.mutex.Lock()
	one := v.find(address)
	if one.requests == nil {
		one.requests, one.stun = rate.NewLimiter(requestRate, max(limit, requestRate)), rate.NewLimiter(50, 200)
	}
	ok = one.requests.Allow()
	v.mutex.Unlock()
	if !ok {
		return nil, false
	}
	return v.hold(address, heldRequests, limit)
}

// mayAskSTUN is true only for an address that is connected, so a forged request can't aim answers at a stranger.
func (v *visitors) mayAskSTUN(address netip.Addr) bool {
	v.mutex.Lock()
	defer v.mutex.Unlock()
	one := v.byAddress[household(address)]
	return one != nil && one.held[heldRequests] > 0 && one.stun != nil && one.stun.Allow()
}

// forgetIdle drops the addresses that hold nothing and have their whole allowance back.
func (v *visitors) forgetIdle() {
	v.mutex.Lock()
	defer v.mutex.Unlock()
	for key, one := range v.byAddress {
		if one.held == [holdings]int{} && (one.requests == nil || one.requests.Tokens() >= float64(one.requests.Burst())) {
			delete(v.byAddress, key)
		}
	}
}

// limitedListener hangs up on connections beyond the limits, before they have said anything.
type limitedListener struct {
	net.Listener
	server *Server
}

func (l limitedListener) Accept() (net.Conn, error) {
	limits, visitors := l.server.options.Limits, &l.server.visitors
	for {
		connection, err := l.Listener.Accept()
		if err != nil {
			return nil, err
		}
		address := addressOf(connection.RemoteAddr()).Addr()
		limit := 2 * limits.ConnectionsPerAddress // so that those just over the limit are told why
		if l.server.isProxy(address) {
			limit = limits.connections()
		}
		if visitors.connections.Load() < int64(limits.connections()) {
			if release, ok := visitors.hold(address, heldConnections, limit); ok {
				visitors.connections.Add(1)
				return &limitedConnection{
					Conn: connection, address: address, limiter: rate.NewLimiter(guestRate, guestRate),
					release: sync.OnceFunc(func() {
						release()
						visitors.connections.Add(-1)
					}),
				}, nil
			}
		}
		connection.Close()
	}
}

// limitedConnection slows a client that sends too much, whatever it is that it sends.
type limitedConnection struct {
	net.Conn
	address netip.Addr
	limiter *rate.Limiter
	release func()
}

func (c *limitedConnection) Read(buffer []byte) (int, error) {
	n, err := c.Conn.Read(buffer[:min(len(buffer), wire.MaxBatch)])
	c.charge(max(n, frameCost))
	return n, err
}

func (c *limitedConnection) charge(bytes int) {
	now := time.Now()
	time.Sleep(c.limiter.ReserveN(now, bytes).DelayFrom(now))
}

func (c *limitedConnection) Close() error {
	c.release()
	return c.Conn.Close()
}
