// Package cli holds the commands. Results go to stdout and messages to stderr. The exit status is
// 0 when all is well, 1 for a finding or an illegal action, and 2 for wrong use or unreadable input.
package cli

import (
	"context"
	"errors"
	"io"
	"os"
	"os/signal"
	"runtime"
	"runtime/debug"
	"strings"
	"syscall"

	"github.com/spf13/cobra"

	"github.com/trestle18xx/trestle/interp"
)

// The exit statuses.
const (
	statusFinding = 1
	statusMisuse  = 2
)

// errFound is the error of a command that has already shown its findings.
var errFound = errors.New("there are findings")

// finding marks an error that is about the game or the title, and not about how the command was used.
type finding struct{ error }

func (f finding) Unwrap() error { return f.error }

func status(err error) int {
	var (
		found   finding
		list    interp.Diagnostics
		illegal *interp.ActionError
		fault   *interp.Fault
	)
	if errors.Is(err, errFound) || errors.As(err, &found) || errors.As(err, &list) || errors.As(err, &illegal) || errors.As(err, &fault) {
		return statusFinding
	}
	return statusMisuse
}

// ballast is never touched, so it takes no memory. It makes the collector wait for a heap of some
// tens of megabytes, which is about what loading a title leaves behind.
var ballast = make([]byte, 24<<20)

// Run runs a command with some arguments, and returns its exit status.
func Run(root *cobra.Command, args []string, stdout, stderr io.Writer) int {
	defer runtime.KeepAlive(ballast)
	root.SetArgs(args)
	root.SetOut(stdout)
	root.SetErr(stderr)
	root.SilenceErrors, root.SilenceUsage, root.Version = true, true, version()
	root.CompletionOptions.HiddenDefaultCmd = true
	root.SetFlagErrorFunc(func(c *cobra.Command, err error) error { return usage(c, "%v", err) })
	ran, err := root.ExecuteContextC(context.Background())
	if err == nil {
		return 0
	}
	if first, suggestions, has := strings.Cut(err.Error(), "\n"); has && !ran.Runnable() {
		err = advised{errors.New(first), suggestions} // an unknown command, with nothing read yet
	}
	if !errors.Is(err, errFound) {
		complain(stderr, root.Name(), err)
	}
	return status(err)
}

// interruptible is the command's context, which ends at an interrupt. A command that does not ask
// for it is simply stopped by one.
func interruptible(c *cobra.Command) (context.Context, context.CancelFunc) {
	return signal.NotifyContext(c.Context(), os.Interrupt, syscall.SIGTERM)
}

// needs demands exactly the named arguments.
func needs(names ...string) cobra.PositionalArgs {
	return func(c *cobra.Command, args []string) error {
		if len(args) < len(names) {
			return usage(c, "%s is missing", names[len(args)])
		}
		if len(args) > len(names) {
			return usage(c, "unexpected argument %q", args[len(names)])
		}
		return nil
	}
}

func version() string {
	info, ok := debug.ReadBuildInfo()
	if !ok || info.Main.Version == "" || info.Main.Version == "(devel)" {
		return "(development build)"
	}
	return info.Main.Version
}

// Trestle is the `trestle` command.
func Trestle() *cobra.Command {
	root := &cobra.Command{
		Use:   "trestle",
		Short: "Play, replay and inspect 18xx titles that are written in CUE",
		Long: `Play, replay and inspect 18xx titles that are written in CUE.

A TITLE is a built-in name in any case or spacing, a path, or PATH:NAME for a file with several.
A RECORD is a game in the format of 18xx.games, or - for stdin.`,
	}
	titles := addTitleFlags(root)
	root.AddCommand(lspCommand(titles))
	root.AddCommand(replayCommand(titles), movesCommand(titles), selfplayCommand(titles))
	root.AddCommand(titlesCommand(titles), showCommand(titles), diffCommand(titles), explainCommand(titles), routesCommand(titles))
	root.AddCommand(playtestCommand(titles))
	root.AddCommand(drawCommand(titles))
	root.AddCommand(newCommand(titles))
	root.AddCommand(serveCommand(titles))
	return root
}
