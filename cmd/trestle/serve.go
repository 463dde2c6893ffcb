package main

import (
	"cmp"
	"fmt"
	"log/slog"
	"net"
	"net/url"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"github.com/trestle18xx/trestle/internal/cli"
	"github.com/trestle18xx/trestle/internal/plain"
	"github.com/trestle18xx/trestle/internal/server"
	"github.com/trestle18xx/trestle/internal/server/catalogue"
	"github.com/trestle18xx/trestle/internal/server/store"
	"github.com/trestle18xx/trestle/internal/server/web"
)

// Secrets come from the environment, since anyone on the machine can read a command line.
const (
	adminVariable    = "TRESTLE_ADMIN_TOKEN"
	databaseVariable = "TRESTLE_DB"
	webhookVariable  = "TRESTLE_WEBHOOK"
	shortestAdmin    = 16
)

type serveFlags struct {
	database, address, logFormat string
	verbose                      bool
	config                       server.Config
}

func serveCommand(titles *titles) *cobra.Command {
	var f serveFlags
	c := &cobra.Command{
		Use:   "serve",
		Short: "Host games, and load titles as their files change",
		Long: `Host games, and load titles as their files change.

The folders of --defs are watched. A game keeps the version of its title that it began with.
The API is described at /api/v1/openapi.yaml.

Off loopback, or with --host, ` + adminVariable + ` must hold the token that creates and upgrades games.
` + webhookVariable + ` can hold the address of a Slack or Discord webhook, which is told whose turn it is.`,
		Args: func(c *cobra.Command, args []string) error {
			if len(args) > 0 && (f.database != "" || strings.Contains(args[0], "=")) { // it may be a password, so it is not shown
				return cli.Usage(c, "unexpected argument; a --db with spaces in it needs quotes")
			}
			return needs()(c, args)
		},
		RunE: func(c *cobra.Command, _ []string) error { return f.serve(c, titles.dirs) },
	}
	flags := c.Flags()
	flags.StringVar(&f.database, "db", "",
		"an SQLite `PATH`, or PostgreSQL's URL or 'host=... dbname=...' (default $"+databaseVariable+", or trestle.db)")
	flags.StringVar(&f.address, "addr", "127.0.0.1:8018", "the `HOST:PORT` to listen on; port 0 picks a free one")
	flags.StringArrayVar(&f.config.Hosts, "host", nil, "a `NAME` by which the server is called, besides localhost and IP addresses")
	flags.IntVar(&f.config.Games, "max-games", server.DefaultGames, "the most games in memory; others are read back when needed")
	flags.IntVar(&f.config.Streams, "max-streams", server.DefaultStreams, "the most open event streams")
	flags.StringVar(&f.logFormat, "log", "text", "the log's `FORMAT`: text or json")
	flags.BoolVarP(&f.verbose, "verbose", "v", false, "log reads too")
	return c
}

// complete checks the flags, and fills in the parts of the configuration that need nothing opened.
func (f *serveFlags) complete(c *cobra.Command) (*net.TCPAddr, error) {
	options := &slog.HandlerOptions{}
	if f.verbose {
		options.Level = slog.LevelDebug
	}
	switch f.logFormat {
	case "text":
		f.config.Log = slog.New(slog.NewTextHandler(c.ErrOrStderr(), options))
	case "json":
		f.config.Log = slog.New(slog.NewJSONHandler(plain.JSON(c.ErrOrStderr()), options))
	default:
		return nil, cli.Usage(c, "--log is text or json, not %q", f.logFormat)
	}
	if f.config.Games < 1 || f.config.Streams < 1 {
		return nil, cli.Usage(c, "--max-games and --max-streams must be at least 1")
	}
	for _, host := range f.config.Hosts {
		if host == "" || strings.ContainsAny(host, ":/") {
			return nil, cli.Usage(c, "--host is a name without a scheme or a port, not %q", host)
		}
	}
	address, err := net.ResolveTCPAddr("tcp", f.address)
	if err != nil {
		return nil, cli.Usage(c, "--addr is HOST:PORT: %v", err)
	}
	f.config.Webhook = strings.TrimSpace(os.Getenv(webhookVariable))
	hook, err := url.Parse(f.config.Webhook)
	if f.config.Webhook != "" && (err != nil || hook.Host == "" || hook.Scheme != "https" && hook.Scheme != "http") {
		return nil, fmt.Errorf("%s must be an address that begins with https:// or http://", webhookVariable)
	}
	f.config.AdminToken = strings.TrimSpace(os.Getenv(adminVariable))
	public := !address.IP.IsLoopback() || f.config.Hosts != nil
	if (public || f.config.AdminToken != "") && len(f.config.AdminToken) < shortestAdmin {
		return nil, fmt.Errorf("%s must hold a secret of at least %d characters; a server that others can reach needs one",
			adminVariable, shortestAdmin)
	}
	return address, nil
}

func (f *serveFlags) serve(c *cobra.Command, dirs []string) error {
	address, err := f.complete(c)
	if err != nil {
		return err
	}
	database := cmp.Or(f.database, os.Getenv(databaseVariable), "trestle.db")
	if err := checkDatabasePath(database, dirs); err != nil {
		return err
	}
	ctx, stop := cli.Interruptible(c)
	defer stop()
	f.config.Titles, err = catalogue.Open(catalogue.Config{Dirs: dirs, Log: f.config.Log})
	if err != nil {
		return err
	}
	defer f.config.Titles.Close()
	listener, err := net.ListenTCP("tcp", address)
	if err != nil {
		return fmt.Errorf("%w; choose another address with --addr", err)
	}
	defer func() { _ = listener.Close() }()
	f.config.Store, err = store.Open(ctx, database)
	if err != nil {
		return err
	}
	defer func() { _ = f.config.Store.Close() }() // every change is on disk already
	f.config.Log.Info("keeping games", "database", f.config.Store.String())
	host := server.New(f.config)
	cli.Say(c.OutOrStdout(), "Serving at http://%s", listener.Addr())
	return host.Serve(ctx, listener, web.Handler(ctx, host))
}
