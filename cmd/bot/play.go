package main

import (
	"context"
	"errors"
	"log/slog"
	"os"
	"strconv"
	"strings"

	"github.com/spf13/pflag"

	"undertow/bot/state"
	"undertow/bot/terminal"
)

// playCommand does not read UNDERTOW_DB, so that trying things out never touches real tables by accident.
type playCommand struct {
	DB   string
	JSON bool
}

func (p *playCommand) declare(flags *pflag.FlagSet) {
	flags.StringVar(&p.DB, "db", "", "Keep the tables in this database `FILE`. Without it, nothing is saved")
	flags.BoolFunc("json", "Print one line of JSON for each command", func(value string) (err error) {
		p.JSON, err = strconv.ParseBool(strings.NewReplacer("yes", "true", "no", "false").Replace(strings.ToLower(value)))
		return err
	})
}

func (p *playCommand) Run(ctx context.Context, _ []string) (err error) {
	var store *state.Store
	if p.DB == "" {
		store, err = state.OpenMemory(ctx)
	} else {
		store, err = state.Open(ctx, p.DB)
	}
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, store.Close()) }()
	bot := newBot(store, slog.New(slog.NewTextHandler(os.Stderr, nil)))
	return terminal.Run(ctx, terminal.Config{Bot: bot, In: os.Stdin, Out: os.Stdout, Err: os.Stderr, JSON: p.JSON})
}
