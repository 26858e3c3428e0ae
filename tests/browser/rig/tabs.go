package rig

import (
	"context"
	"fmt"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
)

// Throttled has the browser slow a hidden page's timers, as every real one does.
func Throttled() []chromedp.ExecAllocatorOption {
	return []chromedp.ExecAllocatorOption{
		chromedp.Flag("disable-background-timer-throttling", false),
		chromedp.Flag("disable-backgrounding-occluded-windows", false),
		chromedp.Flag("disable-renderer-backgrounding", false),
	}
}

// NewTab opens another page of the same browser and profile.
func (b *Browser) NewTab(window Window) *Browser {
	b.owner.Helper()
	ctx, stop := chromedp.NewContext(b.ctx)
	tab := &Browser{owner: b.owner, ctx: ctx}
	b.owner.Cleanup(func() {
		stop()
		if thrown := tab.thrown.String(); thrown != "" {
			b.owner.Fatalf("the tab threw:\n%s", thrown)
		}
	})
	Check(b.owner, "opening a tab", chromedp.Do(ctx))
	tab.watchConsole()
	tab.Resize(window)
	tab.BeforeEachPage(keepPeers)
	return tab
}

// CloseTab does what the tab's own button does.
func (b *Browser) CloseTab() {
	b.owner.Helper()
	call(b, page.Close, struct{}{})
}

// AwaitAcrossLoads waits until an expression is true, in this page or in one that replaces it meanwhile.
func (b *Browser) AwaitAcrossLoads(what, expression string) {
	b.owner.Helper()
	Until(b.owner, what, func() bool {
		ctx, cancel := context.WithTimeout(b.ctx, patience)
		defer cancel()
		// It fails while there is no page to ask.
		holds, err := chromedp.Run(ctx, chromedp.Evaluate[bool](fmt.Sprintf("Boolean(%s)", expression)))
		return err == nil && holds
	})
}

// Paste puts the clipboard into the field that has the keyboard.
func (b *Browser) Paste() {
	b.owner.Helper()
	call(b, input.DispatchKeyEvent, input.DispatchKeyEventParams{Type: input.DispatchKeyEventTypeKeyDown, Commands: []string{"paste"}})
}
