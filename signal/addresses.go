package signal

import (
	"errors"
	"fmt"
	"net/url"

	"github.com/volley-game/volley/internal/transport/signalling"
	"github.com/volley-game/volley/signal/internal/page"
)

// SetURL replaces Config.URL, for when the machine's address has changed. The sub-path must stay the same. Any
// goroutine may call it.
func (s *Server) SetURL(text string) error {
	own, prefix, err := parseURL(text)
	if err != nil {
		return err
	}
	if prefix != s.prefix {
		return errors.New("signal: the URL's sub-path cannot change")
	}
	s.url.Store(own)
	return nil
}

// SetTURNURLs replaces Config.TURNURLs for those who join from then on. Any goroutine may call it.
func (s *Server) SetTURNURLs(urls []string) error {
	if len(urls) > 0 && s.config.TURNSecret == "" {
		return errors.New("signal: Config.TURNURLs needs a TURNSecret")
	}
	s.issuer.SetTURNURLs(urls)
	return nil
}

// parseURL gives nil for an empty text.
func parseURL(text string) (own *url.URL, prefix string, err error) {
	if text == "" {
		return nil, "", nil
	}
	if own, err = signalling.ParseServer(text); err == nil {
		prefix, err = page.PrefixOf(own)
	}
	if err != nil {
		return nil, "", fmt.Errorf("signal: %w", err)
	}
	return own, prefix, nil
}
