package main

import (
	"context"
	"fmt"

	"github.com/spf13/pflag"

	"undertow/bot/state"
)

type databaseFlags struct{ DB string }

func (d *databaseFlags) declare(flags *pflag.FlagSet) {
	flags.StringVar(&d.DB, "db", "undertow.db", "A SQLite `FILE`, or a postgres:// URL")
	orVariable(flags, "db", "UNDERTOW_DB")
}

type backupCommand struct{ databaseFlags }

func (b backupCommand) Run(ctx context.Context, args []string) error {
	file := args[0]
	if err := state.Backup(ctx, b.DB, file); err != nil {
		return err
	}
	_, err := fmt.Printf("Backed up to %s.\n", file)
	return err
}

type copyCommand struct{}

func (copyCommand) declare(*pflag.FlagSet) {}

func (copyCommand) Run(ctx context.Context, args []string) error {
	if err := state.Copy(ctx, args[0], args[1]); err != nil {
		return err
	}
	_, err := fmt.Println("Copied. Set UNDERTOW_DB to the PostgreSQL URL and start the bot.")
	return err
}
