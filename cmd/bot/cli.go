package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
)

// subcommand is one thing that the program does.
type subcommand interface {
	declare(flags *pflag.FlagSet)
	Run(ctx context.Context, args []string) error
}

// parse returns what the command line asks for, or nil if that was help, which it has printed.
// A parser that calls methods by name, as kong does, makes the linker keep every method: 3 MB of the program.
func parse(line []string) (run func(context.Context) error, err error) {
	root := &cobra.Command{
		Use: programName(), Short: "Undertow runs tabletop fights in and under water, on Discord.",
		SilenceErrors: true, SilenceUsage: true, DisableSuggestions: true,
		CompletionOptions: cobra.CompletionOptions{DisableDefaultCmd: true},
	}
	add := func(usage, help string, s subcommand) {
		c := &cobra.Command{Use: usage, Short: help, RunE: func(c *cobra.Command, args []string) error {
			if len(args) != strings.Count(usage, " ") {
				return fmt.Errorf("expected %s", c.UseLine())
			}
			run = func(ctx context.Context) error { return s.Run(ctx, args) }
			return settle(c.Flags(), line)
		}}
		c.Flags().SortFlags = false
		s.declare(c.Flags())
		root.AddCommand(c)
	}
	add("serve", "Run the bot on Discord (the default).", new(serveCommand))
	add("play", "Use the same commands at a terminal, with no token.", new(playCommand))
	add("backup FILE", "Copy the database to a new file, safely, even while the bot runs.", new(backupCommand))
	add("copy-db FILE URL", "Copy a SQLite file into an empty PostgreSQL database. Stop the bot first.", copyCommand{})
	add("doctor", "Check the token, the database and the set-up on Discord.", new(doctorCommand))
	add("version", "Print the version.", versionCommand{})

	if len(line) == 0 || strings.HasPrefix(line[0], "-") && line[0] != "-h" && line[0] != "--help" {
		line = append([]string{"serve"}, line...)
	}
	cobra.EnableCommandSorting, cobra.MousetrapHelpText = false, ""
	root.SetFlagErrorFunc(withoutValue)
	root.SetArgs(line)
	err = root.Execute()
	return run, err
}

// withoutValue keeps what follows an unknown flag out of the error, as it may be a token.
func withoutValue(_ *cobra.Command, err error) error {
	if unknown, ok := errors.AsType[*pflag.NotExistError](err); ok && unknown.GetSpecifiedShortnames() != "" {
		return fmt.Errorf("unknown flag -%s: long flags start with --", unknown.GetSpecifiedName())
	}
	return err
}

const variableNote = "variable"

// orVariable names the environment variable that is read when a flag is not given.
func orVariable(flags *pflag.FlagSet, name, variable string) {
	flag := flags.Lookup(name)
	flag.Usage, flag.Annotations = flag.Usage+" ($"+variable+")", map[string][]string{variableNote: {variable}}
}

// settle reads the variables of the flags that were not given, and refuses a flag that took the next for its value.
func settle(flags *pflag.FlagSet, line []string) (err error) {
	flags.VisitAll(func(flag *pflag.Flag) {
		variable := strings.Join(flag.Annotations[variableNote], "")
		switch value, set := os.LookupEnv(variable); {
		case err != nil:
		case strings.HasPrefix(flag.Value.String(), "--") && slices.Contains(line, flag.Value.String()):
			err = fmt.Errorf("--%s needs a value", flag.Name)
		case set && !flag.Changed:
			if err = flag.Value.Set(value); err != nil {
				err = fmt.Errorf("%s cannot be %q: %w", variable, value, err)
			}
		}
	})
	return err
}
