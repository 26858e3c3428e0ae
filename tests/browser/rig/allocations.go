package rig

import (
	"cmp"
	"context"
	"fmt"
	"path"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/heapprofiler"
	"github.com/chromedp/chromedp"
)

// Allocations is bytes by the function that allocates them, which includes the built-ins that it calls and whatever the
// engine has inlined into it. The bundler shortens the names of functions, but not of methods.
type Allocations map[string]float64

// Allocated samples what the page allocates on the JavaScript heap during a call, garbage included. It leaves out the
// rig's own scripts.
func (b *Browser) Allocated(during func()) Allocations {
	b.owner.Helper()
	garbage := true
	call(b, heapprofiler.StartSampling, heapprofiler.StartSamplingParams{
		SamplingInterval: 512, IncludeObjectsCollectedByMajorGC: &garbage, IncludeObjectsCollectedByMinorGC: &garbage,
	})
	during()
	result := run(b, "ending a heap profile", func(ctx context.Context, _ *chromedp.Target) (heapprofiler.StopSamplingResult, error) {
		return chromedp.Call(ctx, heapprofiler.StopSampling, cdp.Empty{})
	})
	allocations := Allocations{}
	for _, root := range result.Profile.Head.Children {
		// This is the measuring itself: about 125 KB, however long it lasts.
		if root.CallFrame.FunctionName != "(IDLE_EXTERNAL)" {
			allocations.add(root, "the browser "+root.CallFrame.FunctionName)
		}
	}
	delete(allocations, ofTheRig)
	return allocations
}

const ofTheRig = "the rig"

func (a Allocations) add(node *heapprofiler.SamplingHeapProfileNode, function string) {
	// A built-in has no script, and a script of the rig has no address.
	if frame := node.CallFrame; frame.URL != "" {
		name := cmp.Or(frame.FunctionName, "(anonymous)")
		function = fmt.Sprintf("%s %s:%d:%d", name, path.Base(frame.URL), frame.LineNumber+1, frame.ColumnNumber+1)
	} else if frame.ScriptID != "0" {
		function = ofTheRig
	}
	a[function] += node.SelfSize
	for _, child := range node.Children {
		a.add(child, function)
	}
}

// Total is the bytes of all the functions.
func (a Allocations) Total() (bytes float64) {
	for _, some := range a {
		bytes += some
	}
	return bytes
}
