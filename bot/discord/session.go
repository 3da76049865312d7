package discord

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"net/http"
	"sync/atomic"
	"time"

	"github.com/bwmarrin/discordgo"
	"github.com/gorilla/websocket"
)

// farewell is how long a closing connection gets to tell Discord so.
const farewell = 500 * time.Millisecond

var errLoginStalled = errors.New("the gateway did not finish the login in time")

// session is one gateway session, over the connections that resume it.
type session struct {
	discord   *discordgo.Session
	responder *responder
	address   string
	// resumeAddress is nil until READY. discordgo would ignore it.
	resumeAddress atomic.Pointer[string]
	// sequence is the number of the latest event, which each relay keeps.
	sequence atomic.Int64
	// idle holds a token while discordgo has no connection. Letting go of one takes it a second.
	idle chan struct{}

	// The latest connection. ended has the cause once it is over.
	gateway *websocket.Conn
	ended   context.Context
	end     context.CancelCauseFunc
}

func newGatewaySession(r *responder, address string, shard, shards int) *session {
	d, _ := discordgo.New(r.api.token)  // It never fails.
	d.LogLevel = discordgo.LogError - 1 // Its lines can hold the token.
	d.ShouldReconnectOnError, d.StateEnabled, d.Compress, d.SyncEvents = false, false, false, true
	d.ShardID, d.ShardCount = shard, shards
	d.Identify.Intents = discordgo.IntentsNone
	d.Client = &http.Client{Transport: pipeAddress{}}

	s := &session{discord: d, responder: r, address: address, idle: make(chan struct{}, 1)}
	s.markIdle()
	d.AddHandler(func(*discordgo.Session, *discordgo.Disconnect) { s.markIdle() })
	return s
}

func (s *session) markIdle() {
	select {
	case s.idle <- struct{}{}:
	default:
	}
}

func (s *session) noteReady(message []byte) {
	var ready event[struct {
		ResumeAddress string `json:"resume_gateway_url"`
	}]
	_ = json.Unmarshal(message, &ready) // Without an address, the first one serves.
	s.resumeAddress.Store(new(cmp.Or(ready.Data.ResumeAddress, s.address)))
}

func (s *session) resumable() bool { return s.resumeAddress.Load() != nil }

// open identifies the first time, and resumes after that. It has a deadline, which discordgo lacks.
func (s *session) open(ctx context.Context) error {
	limit := s.responder.timing.open
	select {
	case <-s.idle:
	case <-time.After(time.Second + limit):
		return errLoginStalled
	case <-ctx.Done():
		return ctx.Err()
	}
	ended, end := context.WithCancelCause(context.Background())
	s.ended, s.end = ended, end
	defer time.AfterFunc(limit, func() { end(errLoginStalled) }).Stop()
	defer context.AfterFunc(ctx, func() { end(ctx.Err()) })()

	loggedIn, err := s.connect()
	if err != nil {
		end(err)
	}
	select {
	case <-loggedIn:
		return nil
	case <-ended.Done():
		return context.Cause(ended)
	}
}

// connect dials the gateway, and has discordgo log in through a relay.
func (s *session) connect() (loggedIn <-chan struct{}, err error) {
	address := s.address
	if resume := s.resumeAddress.Load(); resume != nil {
		address = *resume
	}
	if s.gateway, err = dialGateway(s.ended, address); err != nil {
		s.markIdle()
		return nil, err
	}
	dialer, pipe := pipeDialer()
	context.AfterFunc(s.ended, func() { pipe.Close() })
	s.discord.Dialer = dialer
	go func() {
		if s.discord.Open() != nil { // The relay has the cause.
			s.markIdle()
		}
	}()
	library, err := acceptPipe(pipe)
	if err != nil {
		return nil, err
	}
	r := &relay{gateway: s.gateway, library: library, take: s.take, ready: s.noteReady, sequence: &s.sequence, loggedIn: make(chan struct{})}
	end := s.end
	go func() { end(r.receive()) }()
	go func() { end(r.send()) }()
	return r.loggedIn, nil
}

func (s *session) take(in *interaction) {
	if in == nil {
		s.responder.log.Warn("ignored an interaction that had no id or token")
		return
	}
	s.responder.start(func() { s.responder.answer(in, nil) })
}

// wait returns why the open connection ended. When ctx ends first, it gives up the session.
func (s *session) wait(ctx context.Context) error {
	select {
	case <-s.ended.Done():
	case <-ctx.Done():
		goodbye := websocket.FormatCloseMessage(websocket.CloseNormalClosure, "")
		if s.gateway.WriteControl(websocket.CloseMessage, goodbye, time.Now().Add(farewell)) == nil {
			sleep(s.ended, farewell)
		}
		s.end(ctx.Err())
	}
	return context.Cause(s.ended)
}
