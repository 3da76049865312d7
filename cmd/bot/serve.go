package main

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"os"
	"os/signal"
	"runtime/debug"
	"strings"
	"syscall"
	"time"

	"undertow/bot/discord"
	"undertow/bot/state"
)

// closeTimeout is what is left of the 10 s promised for a shutdown, once commands have had their 8.
const closeTimeout = time.Second

// heapGrowth is the collector's GOGC. The live heap is small, so a little more room saves much collecting: see docs/performance.md.
const heapGrowth = 120

const tokenAdvice = "create an application at https://discord.com/developers/applications, then press Reset Token on its Bot page"

type discordFlags struct {
	Token     string `env:"DISCORD_TOKEN" aliases:"discord-token" help:"The bot's token. Prefer the variable: other users can see a flag."`
	APIURL    string `name:"api-url" aliases:"discord-api-url" env:"DISCORD_API_URL" default:"https://discord.com" help:"The origin of every REST call."`
	HTTPAddr  string `name:"http-addr" env:"UNDERTOW_HTTP_ADDR" placeholder:"HOST:PORT" help:"Serve Discord's HTTP interactions endpoint here, in place of the gateway."`
	PublicKey string `env:"DISCORD_PUBLIC_KEY" placeholder:"HEX" help:"The application's public key, which the HTTP endpoint needs."`
}

func (d discordFlags) config() discord.Config {
	return discord.Config{Token: d.Token, APIURL: d.APIURL, HTTPAddr: d.HTTPAddr, PublicKey: d.PublicKey}
}

type serveCommand struct {
	discordFlags
	databaseFlags
	ShardCount  int            `env:"UNDERTOW_SHARD_COUNT" placeholder:"N" help:"Gateway shards over all processes. By default, as many as Discord recommends."`
	Shards      discord.Shards `env:"UNDERTOW_SHARDS" placeholder:"0-3" help:"The shards that this process runs. By default, all."`
	MetricsAddr string         `env:"UNDERTOW_METRICS_ADDR" placeholder:"HOST:PORT" help:"Serve /healthz and /metrics here. Off by default."`
	LogFormat   string         `env:"UNDERTOW_LOG_FORMAT" enum:"text,json" default:"text" help:"text or json."`
	LogLevel    slog.Level     `env:"UNDERTOW_LOG_LEVEL" default:"info" help:"debug, info, warn or error."`
}

func (s serveCommand) Run(ctx context.Context) (err error) {
	if strings.TrimSpace(s.Token) == "" {
		return usageError{fmt.Errorf("no Discord token.\nTo get one, %s.\nThen run: DISCORD_TOKEN=... %[2]s\n"+
			"To try it out first, `%[2]s play` needs no token", tokenAdvice, programName())}
	}
	ctx, stop := signal.NotifyContext(ctx, os.Interrupt, syscall.SIGTERM)
	defer stop()
	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(heapGrowth)
	}
	logger := s.logger()
	logger.Info("starting", "version", buildVersion())

	store, err := state.Open(ctx, s.DB)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, closeInTime(store, logger)) }()

	config, bot := s.config(), newBot(store, logger)
	config.Handler, config.Logger, config.ShardCount, config.Shards = bot, logger, s.ShardCount, s.Shards
	if s.MetricsAddr != "" {
		server, err := monitor(s.MetricsAddr, store, bot, &config)
		if err != nil {
			return err
		}
		defer server.Close()
	}
	return discord.Serve(ctx, config)
}

func (s serveCommand) logger() *slog.Logger {
	options := &slog.HandlerOptions{Level: s.LogLevel}
	if s.LogFormat == "json" {
		return slog.New(slog.NewJSONHandler(os.Stderr, options))
	}
	return slog.New(slog.NewTextHandler(os.Stderr, options))
}

// closeInTime gives up on a store that is stuck. That loses nothing: what was answered is committed.
func closeInTime(store *state.Store, logger *slog.Logger) error {
	closed := make(chan error, 1)
	go func() { closed <- store.Close() }()
	select {
	case err := <-closed:
		return err
	case <-time.After(closeTimeout):
		logger.Warn("the database is still busy; leaving without closing it")
		return nil
	}
}
