package rig

import (
	"fmt"
	"strings"

	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/chromedp"
)

// WatchRequests returns a function that lists the address of each request that the page has made since, sockets
// included. An address that holds its own content makes no request.
func (b *Browser) WatchRequests() func() []string {
	var seen transcript
	requests, sockets := chromedp.Events(b.ctx, network.RequestWillBeSent), chromedp.Events(b.ctx, network.WebSocketCreated)
	go func() {
		for event, err := range requests {
			if err == nil && !strings.HasPrefix(event.Request.URL, "data:") && !strings.HasPrefix(event.Request.URL, "blob:") {
				fmt.Fprintln(&seen, event.Request.URL)
			}
		}
	}()
	go func() {
		for event, err := range sockets {
			if err == nil {
				fmt.Fprintln(&seen, event.URL)
			}
		}
	}()
	return func() []string { return strings.Fields(seen.String()) }
}
