package store

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"net"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/stdlib"
)

var (
	// A connection string in keyword/value form starts with a setting, and has one that says where to connect or how.
	anySetting   = regexp.MustCompile(`^\s*\w+\s*=`)
	knownSetting = regexp.MustCompile(`(^|\s)(host|hostaddr|port|dbname|database|user|password|passfile|service|servicefile|` +
		`options|application_name|connect_timeout|target_session_attrs|ssl[a-z]+)\s*=`)
	passwordSetting = regexp.MustCompile(`(?i)password\s*=`)
)

func isPostgres(where string) bool {
	return strings.HasPrefix(where, "postgres://") || strings.HasPrefix(where, "postgresql://") ||
		anySetting.MatchString(where) && knownSetting.MatchString(where)
}

// errMalformed quotes nothing, since in a malformed string any part may be the password.
var errMalformed = errors.New("cannot parse the PostgreSQL connection string: write postgres://USER:PASSWORD@HOST/NAME with " +
	"special characters percent-encoded, or host=HOST dbname=NAME with single quotes around a value that is empty or has spaces")

// parsePostgres reads a URL or a keyword/value string. Neither its error nor pgx's later ones show the password.
func parsePostgres(where string) (*pgx.ConnConfig, error) {
	config, err := pgx.ParseConfig(where)
	var unparsed *pgconn.ParseConfigError
	if errors.As(err, &unparsed) {
		unparsed.ConnString = "" // pgx hides only the passwords that it recognises
		cause := strings.TrimPrefix(unparsed.Error(), "cannot parse ``: ")
		if strings.HasPrefix(cause, "failed to parse as") || passwordSetting.MatchString(cause) {
			return nil, errMalformed
		}
		return nil, fmt.Errorf("cannot parse the PostgreSQL connection string: %s", cause)
	}
	if err != nil {
		return nil, errMalformed
	}
	// An empty value takes in the setting after it, and an @ in a URL's password makes the rest a host.
	hosts := strings.Join(addresses(config), ",")
	shown := slices.AppendSeq([]string{hosts, config.User, config.Database}, maps.Values(config.RuntimeParams))
	if slices.ContainsFunc(shown, passwordSetting.MatchString) || strings.Contains(hosts, "@") && !strings.HasPrefix(hosts, "/") {
		return nil, errMalformed
	}
	return config, nil
}

func addresses(config *pgx.ConnConfig) []string {
	all := []string{net.JoinHostPort(config.Host, strconv.Itoa(int(config.Port)))}
	for _, other := range config.Fallbacks {
		all = append(all, net.JoinHostPort(other.Host, strconv.Itoa(int(other.Port))))
	}
	return slices.Compact(all) // a host is there twice if it is tried with and without TLS
}

func openPostgres(where string) (*Store, error) {
	const connections = 16
	config, err := parsePostgres(where)
	if err != nil {
		return nil, err
	}
	pool := stdlib.OpenDB(*config, stdlib.OptionAfterConnect(overrideDefaults))
	limit(pool, connections)
	name := fmt.Sprintf("PostgreSQL database %s at %s as %s",
		cmp.Or(config.Database, config.User), strings.Join(addresses(config), ","), config.User)
	return &Store{name: name, readers: pool, writers: pool, writeLock: make(chan struct{}, connections), postgres: true}, nil
}

// overrideDefaults sets what the store relies on. With synchronous_commit off, the server would acknowledge a commit that a
// crash can lose. With stricter isolation, the loser of a race would get an error, and would not see the winner's revision.
func overrideDefaults(ctx context.Context, c *pgx.Conn) error {
	_, err := c.Exec(ctx, `SET default_transaction_isolation = 'read committed'`)
	if err == nil {
		_, err = c.Exec(ctx, `SELECT set_config('synchronous_commit', 'on', false) WHERE current_setting('synchronous_commit') = 'off'`)
	}
	return err
}
