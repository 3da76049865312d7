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

	"github.com/spf13/pflag"

	"undertow/bot/discord"
	"undertow/bot/state"
)

// closeTimeout is what is left of the 10 s promised for a shutdown, once commands have had their 8.
const closeTimeout = time.Second

// heapGrowth is the collector's GOGC. The live heap is small, so more room costs little and saves much collecting.
const heapGrowth = 160

const tokenAdvice = "create an application at https://discord.com/developers/applications, then press Reset Token on its Bot page"

type discordFlags struct{ Token, APIURL, HTTPAddr, PublicKey string }

func (d *discordFlags) declare(flags *pflag.FlagSet) {
	flags.StringVar(&d.Token, "token", "", "The bot's `TOKEN`. Prefer the variable: other users can see a flag")
	orVariable(flags, "token", "DISCORD_TOKEN")
	flags.StringVar(&d.APIURL, "api-url", "https://discord.com", "The `ORIGIN` of every REST call")
	orVariable(flags, "api-url", "DISCORD_API_URL")
	flags.StringVar(&d.HTTPAddr, "http-addr", "", "Serve Discord's HTTP interactions endpoint at `HOST:PORT`, in place of the gateway")
	orVariable(flags, "http-addr", "UNDERTOW_HTTP_ADDR")
	flags.StringVar(&d.PublicKey, "public-key", "", "The application's public key in `HEX`, which the HTTP endpoint needs")
	orVariable(flags, "public-key", "DISCORD_PUBLIC_KEY")
	flags.SetNormalizeFunc(resolveAlias)
}

func resolveAlias(_ *pflag.FlagSet, name string) pflag.NormalizedName {
	switch name {
	case "discord-token":
		return "token"
	case "discord-api-url":
		return "api-url"
	}
	return pflag.NormalizedName(name)
}

func (d *discordFlags) config() discord.Config {
	return discord.Config{Token: d.Token, APIURL: d.APIURL, HTTPAddr: d.HTTPAddr, PublicKey: d.PublicKey}
}

type serveCommand struct {
	discordFlags
	databaseFlags
	ShardCount             int
	Shards                 discord.Shards
	MetricsAddr, LogFormat string
	LogLevel               slog.Level
}

func (s *serveCommand) declare(flags *pflag.FlagSet) {
	s.discordFlags.declare(flags)
	s.databaseFlags.declare(flags)
	flags.IntVar(&s.ShardCount, "shard-count", 0, "`N` gateway shards over all processes. By default, as many as Discord recommends")
	orVariable(flags, "shard-count", "UNDERTOW_SHARD_COUNT")
	flags.Func("shards", "The `RANGE` of shards that this process runs, such as 0-3. By default, all",
		func(value string) error { return s.Shards.UnmarshalText([]byte(value)) })
	orVariable(flags, "shards", "UNDERTOW_SHARDS")
	flags.StringVar(&s.MetricsAddr, "metrics-addr", "", "Serve /healthz and /metrics at `HOST:PORT`. Off by default")
	orVariable(flags, "metrics-addr", "UNDERTOW_METRICS_ADDR")
	flags.StringVar(&s.LogFormat, "log-format", "text", "The log's `FORMAT`: text or json")
	orVariable(flags, "log-format", "UNDERTOW_LOG_FORMAT")
	flags.TextVar(&s.LogLevel, "log-level", slog.LevelInfo, "The least `LEVEL` to log: debug, info, warn or error")
	orVariable(flags, "log-level", "UNDERTOW_LOG_LEVEL")
}

func (s *serveCommand) Run(ctx context.Context, _ []string) (err error) {
	if s.LogFormat != "text" && s.LogFormat != "json" {
		return usageError{fmt.Errorf("the log format is text or json, not %q", s.LogFormat)}
	}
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

func (s *serveCommand) logger() *slog.Logger {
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
