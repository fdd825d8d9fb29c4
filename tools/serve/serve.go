package serve

import (
	"bytes"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"log"
	"net"
	"net/http"
	"net/netip"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/coder/websocket"

	"vole/tools/player/room/wire"
)

// Options say how a server runs.
type Options struct {
	// Listen is the TCP address for HTTP. STUN is the UDP address, which is the same unless given.
	Listen, STUN string
	// Proxies are the reverse proxies, whose X-Forwarded-For headers are believed.
	Proxies []netip.Prefix
	// Page makes the page for guests, when the first asks for it.
	Page   func(context.Context) ([]byte, error)
	Limits Limits
}

// Server is a meeting server that is running.
type Server struct {
	options  Options
	listener net.Listener
	stun     *net.UDPConn // nil if there is none
	http     http.Server
	visitors visitors
	page     func() (page, error)
	queued   atomic.Int64 // bytes in all outboxes
	stop     context.CancelFunc

	mutex   sync.Mutex
	games   map[string]*game // by secret
	clients map[*client]bool
}

type page struct {
	html []byte
	tag  string
}

type connectionKey struct{}

// Start listens, and serves until Close.
func Start(options Options) (*Server, error) {
	options.Limits = options.Limits.orDefaults()
	listener, err := net.Listen("tcp", options.Listen)
	if err != nil {
		return nil, cantListen(options.Listen, err)
	}
	s := &Server{options: options, listener: listener, games: map[string]*game{}, clients: map[*client]bool{}}
	if options.STUN == "" {
		s.stun, _ = listenUDP(listener.Addr().String()) // games connect without it too
	} else if s.stun, err = listenUDP(options.STUN); err != nil {
		listener.Close()
		return nil, cantListen(options.STUN, err)
	}
	ctx, stop := context.WithCancel(context.Background())
	s.stop = stop
	s.page = sync.OnceValues(func() (page, error) {
		if options.Page == nil {
			return page{}, errors.New("it has none")
		}
		html, err := options.Page(ctx)
		return page{html, fmt.Sprintf(`"%x"`, sha256.Sum256(html))}, err
	})
	s.http = http.Server{
		Handler: http.HandlerFunc(s.answer), ErrorLog: log.New(io.Discard, "", 0),
		ReadTimeout: wire.Silence, IdleTimeout: wire.Silence, WriteTimeout: 5 * time.Minute, MaxHeaderBytes: 16 << 10,
		ConnContext: func(ctx context.Context, c net.Conn) context.Context {
			return context.WithValue(ctx, connectionKey{}, c)
		},
	}
	go func() { _ = s.http.Serve(limitedListener{listener, s}) }() // it ends at Close
	go s.keepTime(ctx)
	if s.stun != nil {
		go s.answerSTUN()
	}
	return s, nil
}

func cantListen(address string, err error) error {
	if failure, ok := errors.AsType[*net.OpError](err); ok {
		err = failure.Err
	}
	return fmt.Errorf("can't listen at %s: %w", address, err)
}

// Address returns where the server listens for HTTP.
func (s *Server) Address() netip.AddrPort { return addressOf(s.listener.Addr()) }

func addressOf(address net.Addr) netip.AddrPort {
	parsed, _ := netip.ParseAddrPort(address.String()) // it is from the system
	return netip.AddrPortFrom(parsed.Addr().Unmap().WithZone(""), parsed.Port())
}

// Close stops listening and ends all games, without waiting for their clients.
func (s *Server) Close() {
	s.stop()
	s.http.Close()
	s.listener.Close()
	if s.stun != nil {
		s.stun.Close()
	}
	s.mutex.Lock()
	defer s.mutex.Unlock()
	for c := range s.clients {
		c.dismiss(wire.HostLeft)
	}
}

func (s *Server) answer(w http.ResponseWriter, r *http.Request) {
	connection := r.Context().Value(connectionKey{}).(*limitedConnection)
	address := s.sender(connection.address, r.Header)
	release, ok := s.visitors.request(address, s.options.Limits.ConnectionsPerAddress)
	if !ok {
		http.Error(w, "There are too many connections from your address.", http.StatusTooManyRequests)
		return
	}
	defer release()
	switch {
	case r.Method != http.MethodGet && r.Method != http.MethodHead:
		http.Error(w, "This server takes only GET.", http.StatusMethodNotAllowed)
	case strings.HasSuffix(r.URL.Path, "/"+wire.SocketPath):
		// Exported games are on any site. No cookie is used, so the origin grants nothing.
		socket, err := websocket.Accept(w, r, &websocket.AcceptOptions{InsecureSkipVerify: true})
		if err == nil {
			s.attend(socket, connection, address)
		}
	case strings.HasSuffix(r.URL.Path, "/"):
		s.servePage(w, r)
	default:
		http.NotFound(w, r)
	}
}

func (s *Server) servePage(w http.ResponseWriter, r *http.Request) {
	page, err := s.page()
	if err != nil { // whose text may name the host's files
		http.Error(w, "This server can't make its page. Join with: vole join LINK", http.StatusServiceUnavailable)
		return
	}
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	w.Header().Set("Cache-Control", "no-cache")
	w.Header().Set("Referrer-Policy", "no-referrer")
	w.Header().Set("ETag", page.tag)
	r.Header.Del("Range")
	http.ServeContent(w, r, "", time.Time{}, bytes.NewReader(page.html))
}

func (s *Server) isProxy(address netip.Addr) bool {
	return slices.ContainsFunc(s.options.Proxies, func(proxy netip.Prefix) bool { return proxy.Contains(address) })
}

// sender returns the address that a request comes from. Each proxy adds its own
// client to the end of X-Forwarded-For; what comes before that, anyone may have written.
func (s *Server) sender(address netip.Addr, header http.Header) netip.Addr {
	hops := strings.Split(strings.Join(header.Values("X-Forwarded-For"), ","), ",")
	for _, hop := range slices.Backward(hops) {
		forwarded, err := netip.ParseAddr(strings.TrimSpace(hop))
		if err != nil || !s.isProxy(address) {
			break
		}
		address = forwarded.Unmap().WithZone("")
	}
	return address
}

// keepTime pings the clients, and hangs up on those that have gone silent.
func (s *Server) keepTime(ctx context.Context) {
	ticker := time.NewTicker(wire.PingInterval)
	defer ticker.Stop()
	for {
		select {
		case <-ctx.Done():
			return
		case <-ticker.C:
		}
		s.visitors.forgetIdle()
		s.mutex.Lock()
		for c := range s.clients {
			c.outbox.Add(wire.Frame{Kind: wire.Ping})
			if c.unanswered.Add(1) > int32(wire.Silence/wire.PingInterval) {
				c.connection.Close()
			}
		}
		s.mutex.Unlock()
	}
}
