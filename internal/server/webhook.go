package server

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/trestle18xx/trestle/internal/server/store"
)

const (
	// remindersQueued bounds those that wait to be sent. Beyond it they are dropped, so that a slow webhook never holds up play.
	remindersQueued = 1000
	webhookTime     = 10 * time.Second
	longestPause    = time.Minute
)

// reminder is a webhook's message. Slack reads Text, and Discord the rest.
type reminder struct {
	Text     string `json:"text"`
	Content  string `json:"content"`
	Mentions struct {
		Parse [0]string `json:"parse"`
	} `json:"allowed_mentions"`
}

var (
	slackMarkup   = strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;")
	discordMarkup = regexp.MustCompile("[\\\\*_~`|<>\\[\\]()#@]")
)

// remind tells the webhook of each person whom a change has left the game waiting for, unless they made that change.
// It gives no token, and nothing of the position.
func (s *Server) remind(t *table) {
	told := slices.DeleteFunc(awaited(t.Game), func(seat int) bool { return t.plays(seat) || slices.Contains(t.awaited, seat) })
	if s.config.Webhook == "" || len(told) == 0 {
		return
	}
	words := fmt.Sprintf("%s: it is the turn of %s.", t.Title, t.names(told))
	if slices.ContainsFunc(t.Proposals, func(p store.Proposal) bool { return slices.Contains(p.Waiting, told[0]) }) {
		words = fmt.Sprintf("%s: the game waits for an answer from %s.", t.Title, t.names(told))
	}
	where := " Game " + t.ID
	if len(s.config.Hosts) > 0 {
		where = " https://" + s.config.Hosts[0] + "/games/" + t.ID
	}
	select {
	case s.reminders <- reminder{Text: slackMarkup.Replace(words) + where, Content: discordMarkup.ReplaceAllString(words, `\$0`) + where}:
	default:
		s.config.Log.Warn("the webhook is too slow, and has missed a turn", "game", t.ID)
	}
}

func (s *Server) sendReminders(ctx context.Context) {
	stay := func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }
	client := &http.Client{Timeout: webhookTime, CheckRedirect: stay}
	for {
		select {
		case <-ctx.Done():
			return
		case message := <-s.reminders:
			pause, err := s.post(ctx, client, message)
			if pause > 0 {
				select {
				case <-ctx.Done():
				case <-time.After(pause):
					_, err = s.post(ctx, client, message)
				}
			}
			if wrapped := (*url.Error)(nil); errors.As(err, &wrapped) {
				err = wrapped.Err // the address is a secret
			}
			if err != nil && ctx.Err() == nil {
				s.config.Log.Warn("the webhook failed", "error", err)
			}
		}
	}
}

// post sends a message. If the webhook is at its limit, it says how long to wait.
func (s *Server) post(ctx context.Context, client *http.Client, message reminder) (pause time.Duration, err error) {
	text, _ := json.Marshal(message) // it is plain data
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, s.config.Webhook, bytes.NewReader(text))
	if err != nil {
		return 0, err
	}
	request.Header.Set("Content-Type", "application/json")
	response, err := client.Do(request)
	if err != nil {
		return 0, err
	}
	defer func() { _ = response.Body.Close() }()
	if response.StatusCode < http.StatusMultipleChoices {
		return 0, nil
	}
	if response.StatusCode == http.StatusTooManyRequests {
		seconds, _ := strconv.Atoi(response.Header.Get("Retry-After"))
		pause = time.Duration(min(max(seconds, 1), int(longestPause.Seconds()))) * time.Second
	}
	return pause, fmt.Errorf("it answered with status %d", response.StatusCode)
}
