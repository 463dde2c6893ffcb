// Package cli holds what `trestle` and `validate` share: exit statuses, messages and terminal output.
//
// Results go to stdout and messages to stderr. The exit status is 0 when all is well, 1 for a finding or
// an illegal action, and 2 for wrong use or unreadable input.
package cli

import (
	"context"
	"errors"
	"io"
	"os"
	"os/signal"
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

// ErrFound is the error of a command that has already shown its findings.
var ErrFound = errors.New("there are findings")

// Finding marks an error as being about the game or the title, and not about how the command was used.
func Finding(err error) error { return finding{err} }

type finding struct{ error }

func (f finding) Unwrap() error { return f.error }

// IsFinding reports whether an error is about the game or the title.
func IsFinding(err error) bool {
	var (
		found   finding
		list    interp.Diagnostics
		illegal *interp.ActionError
		fault   *interp.Fault
	)
	return errors.Is(err, ErrFound) || errors.As(err, &found) || errors.As(err, &list) || errors.As(err, &illegal) || errors.As(err, &fault)
}

// Run runs a command with some arguments, and returns its exit status.
func Run(root *cobra.Command, args []string, stdout, stderr io.Writer) int {
	root.SetArgs(args)
	root.SetOut(stdout)
	root.SetErr(stderr)
	root.SilenceErrors, root.SilenceUsage, root.Version = true, true, Version()
	root.CompletionOptions.HiddenDefaultCmd = true
	root.SetFlagErrorFunc(func(c *cobra.Command, err error) error { return Usage(c, "%v", err) })
	ran, err := root.ExecuteContextC(context.Background())
	if err == nil {
		return 0
	}
	if first, suggestions, has := strings.Cut(err.Error(), "\n"); has && !ran.Runnable() {
		err = advised{errors.New(first), suggestions} // an unknown command, with nothing read yet
	}
	if !errors.Is(err, ErrFound) {
		PrintError(stderr, root.Name(), err)
	}
	if IsFinding(err) {
		return statusFinding
	}
	return statusMisuse
}

// Interruptible is the command's context, which ends at an interrupt. A command that does not ask
// for it is simply stopped by one.
func Interruptible(c *cobra.Command) (context.Context, context.CancelFunc) {
	return signal.NotifyContext(c.Context(), os.Interrupt, syscall.SIGTERM)
}

// Version is the module version that the binary was built from.
func Version() string {
	info, ok := debug.ReadBuildInfo()
	if !ok || info.Main.Version == "" || info.Main.Version == "(devel)" {
		return "(development build)"
	}
	return info.Main.Version
}
