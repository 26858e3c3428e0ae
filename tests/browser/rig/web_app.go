package rig

import (
	"context"

	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
)

// ClearHTTPCache empties the cache that a browser may empty at any time. What a page has stored stays.
func (b *Browser) ClearHTTPCache() {
	b.owner.Helper()
	call(b, network.ClearBrowserCache, struct{}{})
}

// InstallErrors is the browser's reasons not to offer the page as an app.
func (b *Browser) InstallErrors() []*page.InstallabilityError {
	b.owner.Helper()
	return run(b, "asking whether the page can be installed", func(ctx context.Context, _ *chromedp.Target) ([]*page.InstallabilityError, error) {
		answer, err := chromedp.Call(ctx, page.GetInstallabilityErrors, struct{}{})
		return answer.InstallabilityErrors, err
	})
}
