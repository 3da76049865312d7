package discord

import (
	"context"
	"net/http"
	"net/url"
	"time"

	"github.com/bwmarrin/discordgo"
)

// callback is the first response to an interaction.
type callback struct {
	Type discordgo.InteractionResponseType `json:"type"`
	// Data is a page, a modal, suggestions or a deferral, according to Type.
	Data any `json:"data,omitempty"`
}

type deferral struct {
	Flags discordgo.MessageFlags `json:"flags,omitempty"`
}

// stage is how far the answer to an interaction has come.
type stage int

const (
	unanswered stage = iota
	// deferred has an empty placeholder, which the next message fills.
	deferred
	// acknowledged has taken a control with no message of its own, which may follow. @original is the one pressed.
	acknowledged
	// answered has a message, which others may follow.
	answered
	// expired takes nothing more: Discord refused the first response, or the token is dead.
	expired
	// answeredElsewhere is left to another copy of the bot, or to an earlier run of this one.
	answeredElsewhere
)

// exchange is everything sent for one interaction. It belongs to one goroutine, or to that one's standIn.
type exchange struct {
	*responder
	id, token string
	// made is when the user sent it, by this machine's clock.
	made time.Time
	// command and channel are for the log.
	command, channel string
	// inline is the HTTP request that brought the interaction, until that is answered.
	inline *inlineAnswer
	// pressed is the message whose control was used, if any.
	pressed *heldMessage

	stage stage
	// placeholder says who sees the deferral.
	placeholder discordgo.MessageFlags
	// unsure is set when the first response that Discord took may have been another process's.
	unsure bool
	// doubted is set when an edit that was given up may have been the first response all the same.
	doubted bool
	// opened is the card that was posted, if any.
	opened card
}

// release lets the HTTP request, if there is one, be answered. With nil, its answer has no body.
func (x *exchange) release(body *callback) {
	if x.inline != nil {
		x.inline.body <- body
		x.inline = nil
	}
}

// respond sends a first response that needs no confirming, in answer to the HTTP request if that still waits.
func (x *exchange) respond(response callback) {
	if x.inline != nil && x.inline.request.Err() == nil {
		x.release(&response)
		x.stage = answered
		return
	}
	x.confirm(response, nil, answered)
}

// confirm sends a first response through REST, and moves on to a stage if Discord accepts it.
func (x *exchange) confirm(response callback, p *page, next stage) {
	defer x.release(nil)
	c := x.callback(response, time.Until(x.made.Add(x.timing.firstResponse)))
	if p != nil {
		c.files = p.files
		if p.card {
			c.query = "?with_response=true"
		}
	}
	answer, failed := x.send(x.sending(), "first response", c)
	switch {
	case failed == nil:
		x.stage = next
	case !failed.alreadyAnswered():
		x.stage = expired
	case x.doubted:
		x.stage, x.unsure = acknowledged, true
	case failed.doubtful:
		x.stage, x.unsure = next, true
	default:
		x.stage = answeredElsewhere
	}
	if x.stage == answered {
		x.notePosted(p, answer, true)
	}
}

func (x *exchange) callback(response callback, window time.Duration) call {
	return call{
		method: http.MethodPost, path: "interactions/" + x.id + "/" + url.PathEscape(x.token) + "/callback", payload: &response,
		interaction: true, limit: x.timing.callback, window: window,
	}
}

// postpone defers, unless there has been a first response. The flags settle who sees the first message.
// A control needs no placeholder, and its reply may yet be an edit.
func (x *exchange) postpone(flags discordgo.MessageFlags) {
	switch {
	case x.stage != unanswered:
	case x.pressed != nil:
		x.confirm(callback{Type: discordgo.InteractionResponseDeferredMessageUpdate}, nil, acknowledged)
	default:
		x.placeholder = flags
		x.confirm(callback{Type: discordgo.InteractionResponseDeferredChannelMessageWithSource, Data: deferral{flags}}, nil, deferred)
	}
}

// takesMore reports whether the exchange has had its first response, and takes more.
func (x *exchange) takesMore() bool {
	return x.stage == deferred || x.stage == acknowledged || x.stage == answered
}

// post adds a page to an exchange that has had its first response, and reports whether it arrived.
// A page that was in doubt is sent again: better twice than never.
func (x *exchange) post(ctx context.Context, p *page) bool {
	if x.stage == deferred && x.edit(ctx, p) {
		return true
	}
	if !x.takesMore() {
		return false
	}
	// While the placeholder is empty, a follow-up fills it too.
	c := call{method: http.MethodPost, path: x.webhook(), query: "?wait=true", payload: p, files: p.files, limit: x.timing.request, window: x.timing.followUp}
	answer, failed := x.send(ctx, "follow-up", c)
	if failed != nil {
		return false
	}
	x.notePosted(p, answer, x.stage == deferred)
	if x.stage == deferred {
		x.stage = answered
	}
	return true
}

// edit replaces the first message, and reports whether that worked.
func (x *exchange) edit(ctx context.Context, p *page) bool {
	c := call{method: http.MethodPatch, path: x.original(), payload: p.asEdit(), files: p.files, limit: x.timing.request, window: x.timing.edit}
	answer, failed := x.send(ctx, "edit", c)
	if failed != nil {
		return false
	}
	x.stage = answered
	x.notePosted(p, answer, true)
	return true
}

func (x *exchange) original() string { return x.webhook() + "/messages/@original" }

func (x *exchange) webhook() string { return "webhooks/" + x.appID + "/" + url.PathEscape(x.token) }

// sending is the context for a call. An interruption ends the calls under way, but not the last words that follow it.
func (x *exchange) sending() context.Context {
	if x.running.Err() != nil {
		return context.Background()
	}
	return x.running
}

func (x *exchange) send(ctx context.Context, part string, c call) ([]byte, *failure) {
	c.interaction = true
	answer, failed := x.api.send(ctx, c)
	switch {
	case failed == nil:
	case failed.alreadyAnswered():
		x.log.Debug("an interaction had already been answered", "interaction", x.id)
	default:
		x.log.Warn("a reply may not have reached Discord; whatever the command changed is saved, and is in /log",
			"part", part, "cause", failed.cause, "command", x.command, "channel", x.channel, "interaction", x.id)
		if failed.tokenDead() {
			x.stage = expired
		}
	}
	return answer, failed
}
