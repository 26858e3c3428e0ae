package rig

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"slices"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
)

// Window is the size of a page in CSS pixels.
type Window struct{ Width, Height int64 }

// Browser is one Chromium process, with a profile of its own and one page.
type Browser struct {
	owner Owner
	ctx   context.Context
	// thrown is the page's uncaught exceptions.
	thrown transcript
	// mouseX and mouseY go on past the window's edge while the pointer is locked.
	mouseX, mouseY float64
	firing         bool
	lastTap        tap
}

// Launch starts a headless browser. A missing browser is a failure, and so is any exception that its page leaves uncaught.
func Launch(o Owner, window Window, options ...chromedp.ExecAllocatorOption) *Browser {
	o.Helper()
	options = slices.Concat(chromedp.DefaultExecAllocatorOptions[:], []chromedp.ExecAllocatorOption{
		chromedp.ExecPath(chromium(o)),
		chromedp.WSURLReadTimeout(patience),
		chromedp.Flag("no-sandbox", os.Geteuid() == 0),
		chromedp.Flag("disable-quic", true),
		chromedp.Flag("disable-component-update", true),
		chromedp.Flag("mute-audio", true),
		chromedp.Flag("use-angle", "swiftshader"),
		chromedp.Flag("enable-unsafe-swiftshader", true),
		// Menus cost far less to paint without the detour through a GPU made of software.
		chromedp.Flag("disable-gpu-compositing", true),
		// The address bar's pop-up is a page too, which would load in a process of its own.
		chromedp.Flag("disable-features", "Translate,BlinkGenPropertyTrees,WebUIOmniboxPopup,WebUIOmniboxAimPopup,PreloadTopChromeWebUI"),
		// Without these, Chromium gathers no candidates on a machine that has only loopback.
		chromedp.Flag("use-fake-ui-for-media-stream", true),
		chromedp.Flag("use-fake-device-for-media-stream", true),
		chromedp.Flag("allow-loopback-in-peer-connection", true),
	}, options)
	allocator, stopAllocator := chromedp.NewExecAllocator(context.Background(), options...)
	ctx, stop := chromedp.NewContext(allocator)
	b := &Browser{owner: o, ctx: ctx}
	o.Cleanup(func() {
		stop()
		stopAllocator()
		if thrown := b.thrown.String(); thrown != "" {
			o.Fatalf("the page threw:\n%s", thrown)
		}
	})
	// The browser lives as long as the context of its first action, so this one has no deadline.
	Check(o, "starting Chromium", chromedp.Do(ctx))
	b.watchConsole()
	b.Resize(window)
	b.BeforeEachPage(keepPeers)
	return b
}

func chromium(o Owner) string {
	o.Helper()
	names := []string{"chromium", "chromium-browser", "google-chrome", "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome"}
	if chosen := os.Getenv("VOLLEY_CHROMIUM"); chosen != "" {
		names = []string{chosen}
	}
	for _, name := range names {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	o.Fatalf("found none of %q: install Chromium, or set VOLLEY_CHROMIUM to its path", names)
	return ""
}

func (b *Browser) watchConsole() {
	messages := chromedp.Console(b.ctx)
	go func() {
		for message, err := range messages {
			if err != nil {
				return
			}
			if message.IsException() {
				fmt.Fprintln(&b.thrown, message)
			}
		}
	}()
}

// Resize changes the size of the page.
func (b *Browser) Resize(window Window) {
	b.owner.Helper()
	run(b, "resizing", chromedp.EmulateViewport(window.Width, window.Height))
}

// BeforeEachPage has a script run ahead of every page's own.
func (b *Browser) BeforeEachPage(script string) {
	b.owner.Helper()
	call(b, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: script})
}

// SkipPainting has WebGL take each draw call and fill no pixel. Painting in software is nine tenths of a page's cost, and
// only a test that looks at the picture needs it. All of the page's own code still runs, and shaders still compile.
func (b *Browser) SkipPainting() {
	b.owner.Helper()
	b.BeforeEachPage(NoPainting)
}

// NoPainting is the script of SkipPainting.
const NoPainting = `for (const call of ["clear", "drawArrays", "drawElements", "drawArraysInstanced", "drawElementsInstanced"])
	WebGL2RenderingContext.prototype[call] = () => {};`

// Open goes to a page of Volley.
func (b *Browser) Open(url string) {
	b.owner.Helper()
	run(b, "opening "+url, chromedp.Navigate(url))
}

// Reload does what the browser's button does.
func (b *Browser) Reload() {
	b.owner.Helper()
	run(b, "reloading", chromedp.Reload())
}

// Screenshot writes the page as a PNG file.
func (b *Browser) Screenshot(path string) {
	b.owner.Helper()
	Check(b.owner, "saving a screenshot", os.WriteFile(path, run(b, "taking a screenshot", chromedp.CaptureScreenshot()), 0o644))
}

// Eval returns the value of an expression in the page, once it has settled if it is a promise.
func Eval[T any](b *Browser, expression string) T {
	b.owner.Helper()
	return run(b, "evaluating "+expression, chromedp.Evaluate[T](expression, chromedp.EvalAwaitPromise))
}

func run[T any](b *Browser, doing string, action chromedp.Action[T]) T {
	b.owner.Helper()
	ctx, cancel := context.WithTimeout(b.ctx, patience)
	defer cancel()
	result, err := chromedp.Run(ctx, action)
	Check(b.owner, doing, err)
	return result
}

func call[P, R any](b *Browser, command cdp.Command[P, R], params P) {
	b.owner.Helper()
	run(b, fmt.Sprintf("sending %T", params), func(ctx context.Context, _ *chromedp.Target) (R, error) {
		return chromedp.Call(ctx, command, params)
	})
}
