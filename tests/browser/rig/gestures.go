package rig

import (
	"fmt"
	"math"
	"time"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
)

// tap is where and when a finger last left the glass.
type tap struct {
	x, y   float64
	lifted time.Time
}

// avoidDoubleTap takes a person's time over a second tap in one place, which the page would otherwise count with the first.
func (b *Browser) avoidDoubleTap(x, y float64) {
	const near, pause = 40, 400 * time.Millisecond
	if math.Hypot(x-b.lastTap.x, y-b.lastTap.y) < near {
		time.Sleep(time.Until(b.lastTap.lifted.Add(pause)))
	}
}

// DoubleTap taps an element, and the same place again once the page has drawn its answer. The second tap is dated just after
// the first, however slow the machine.
func (b *Browser) DoubleTap(selector string) {
	b.owner.Helper()
	finger := b.TouchOn(0, selector)
	began := time.Now()
	for n, kind := range []input.DispatchTouchEventType{
		input.DispatchTouchEventTypeTouchEnd, input.DispatchTouchEventTypeTouchStart, input.DispatchTouchEventTypeTouchEnd,
	} {
		at := input.TimeSinceEpoch(float64(began.UnixMilli()+int64(n)) / 1000)
		call(b, input.DispatchTouchEvent, input.DispatchTouchEventParams{
			Type: kind, TouchPoints: []*input.TouchPoint{&finger.point}, Timestamp: at,
		})
		b.AwaitFrame()
	}
	b.lastTap = tap{x: finger.point.X, y: finger.point.Y, lifted: time.Now()}
}

// DoubleClick clicks an element, and the same place again once the page has drawn its answer.
func (b *Browser) DoubleClick(selector string) {
	b.owner.Helper()
	b.Click(selector)
	b.AwaitFrame()
	b.mouse(input.DispatchMouseEventParams{Type: chromedp.MousePressed, Button: input.MouseButtonLeft, ClickCount: 2})
	b.mouse(input.DispatchMouseEventParams{Type: chromedp.MouseReleased, Button: input.MouseButtonLeft, ClickCount: 2})
}

// HoldEnter focuses an element, and holds Enter until it has repeated.
func (b *Browser) HoldEnter(selector string) {
	b.owner.Helper()
	Eval[bool](b, fmt.Sprintf("%s.focus(), true", Query(selector)))
	b.KeyDown("Enter")
	b.AwaitFrame()
	call(b, input.DispatchKeyEvent, input.DispatchKeyEventParams{
		Type: input.DispatchKeyEventTypeKeyDown, Code: "Enter", Key: "Enter", Text: "\r", AutoRepeat: new(true),
	})
	b.KeyUp("Enter")
}
