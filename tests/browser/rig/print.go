package rig

import (
	"context"

	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
)

// Print is the page as the browser would print it, as a PDF.
func (b *Browser) Print() []byte {
	b.owner.Helper()
	return run(b, "printing", func(ctx context.Context, _ *chromedp.Target) (page.PrintToPDFResult, error) {
		return chromedp.Call(ctx, page.PrintToPDF, page.PrintToPDFParams{})
	}).Data
}
