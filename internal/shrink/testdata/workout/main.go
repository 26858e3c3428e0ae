// Command workout is a core that does all that depends on the runtime's table of functions, and prints what comes of it.
package main

import (
	"reflect"
	"runtime"
	"sync"
	"time"
)

func main() {}

//go:wasmexport workOut
func workOut() {
	println("deep", descend(1500, &node{next: onHeap(1)}))
	println("goroutines", inGoroutines())
	println("churn", churn())
	println("reflect", throughReflect())
	println("finalizer", finalized())
	for _, fail := range []func(){nilPointer, func() { outOfRange(7) }, func() { _ = any(1).(string) }} {
		println("recovered", recovered(fail))
	}
	println("deferred", survives(func() { defer catcher(&direct{}).catch(1); panic("a") }))
	println("too deep", survives(func() { defer catcher(&indirect{}).catch(1); panic("b") }))
	println("done")
	outOfRange(7)
}

type node struct {
	value int
	next  *node
}

var garbage []*node

// descend grows the stack, and collects while each frame has the only pointers to its nodes:
// one in a variable, and one in an object on the stack that only the next frame still uses.
//
//go:noinline
func descend(depth int, above *node) int {
	if depth == 0 {
		return 0
	}
	own, onStack := onHeap(depth), node{next: onHeap(3 * depth)}
	if depth%100 == 0 {
		collect()
	}
	below := descend(depth-1, &onStack)
	return (below*31 + own.value + above.next.value) % 1_000_003
}

//go:noinline
func onHeap(value int) *node { return &node{value: value} }

// collect also fills whatever has been freed, so that a pointer which was missed shows.
func collect() {
	runtime.GC()
	garbage = nil
	for range 5000 {
		garbage = append(garbage, onHeap(-1))
	}
}

func inGoroutines() (sum int) {
	results := make(chan int)
	var running sync.WaitGroup
	for n := range 4 {
		running.Go(func() { results <- descend(200+n, &node{next: onHeap(1)}) })
	}
	for range 4 {
		sum += <-results
	}
	running.Wait()
	return sum
}

// churn allocates enough for the collector to start by itself, many times.
func churn() (sum int) {
	kept := map[int][]*node{}
	for n := range 200_000 {
		kept[n%500] = append(make([]*node, 0, 1+n%64), onHeap(n))
	}
	for _, nodes := range kept {
		sum += nodes[0].value
	}
	return sum
}

// throughReflect collects under a frame whose layout the runtime finds by its function's name.
func throughReflect() int {
	var read func(*node) int
	reflect.ValueOf(&read).Elem().Set(reflect.MakeFunc(reflect.TypeOf(read), func(args []reflect.Value) []reflect.Value {
		return []reflect.Value{reflect.ValueOf(descend(300, &node{next: onHeap(1)}) + args[0].Interface().(*node).value)}
	}))
	return read(onHeap(5))
}

func finalized() bool {
	gone := make(chan bool, 1)
	runtime.AddCleanup(onHeap(1), func(bool) { gone <- true }, true)
	for len(gone) == 0 {
		runtime.GC()
		time.Sleep(time.Millisecond)
	}
	return <-gone
}

func recovered(fail func()) (message string) {
	defer func() {
		collect()
		message = recover().(error).Error()
	}()
	fail()
	return ""
}

var nowhere *node

func nilPointer() { nowhere.value++ }

//go:noinline
func outOfRange(i int) { make([]int, 3)[i]++ }

func survives(fail func()) (survived bool) {
	defer func() { survived = recover() == nil }()
	fail()
	return
}

// A call of catch through a pointer goes by a wrapper, which does not count as a frame. The wrapper of
// indirect has its method inlined, which does, so that its recover is too deep to stop a panic.
type (
	catcher  interface{ catch(int) }
	direct   struct{ _ int }
	indirect struct{ _ int }
)

func (direct) catch(int)   { _ = recover() }
func (indirect) catch(int) { direct{}.catch(0) }
