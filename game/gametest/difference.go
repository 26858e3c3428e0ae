package gametest

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"reflect"
	"runtime"
	"strings"
	"testing"

	"github.com/volley-game/volley/game"
)

// trace is a match's saved state after each of a run of ticks.
type trace struct {
	First  game.Tick
	States [][]byte
}

func (s *Script) trace(ticks game.Tick, after func()) trace {
	tr := trace{First: s.Tick + 1}
	s.Run(ticks, func() {
		if after != nil {
			after()
		}
		tr.States = append(tr.States, s.Match.Save(nil))
	})
	return tr
}

// difference is the first tick at which two states part.
type difference struct {
	// tick counts from the match's start.
	tick   game.Tick
	fields []differingField
}

type differingField struct {
	name string
	a, b any
}

func (d *difference) between(a, b string) string {
	const shown = 4
	var lines []string
	for _, f := range d.fields[:min(len(d.fields), shown)] {
		lines = append(lines, fmt.Sprintf("  At tick %d, %s is %v %s and %v %s.", d.tick, f.name, f.a, a, f.b, b))
	}
	if more := len(d.fields) - shown; more > 0 {
		lines = append(lines, fmt.Sprintf("  %d more fields differ.", more))
	}
	return strings.Join(lines, "\n")
}

// firstDifference compares two traces of the same ticks, and is nil if they agree.
func (s suite) firstDifference(a, b trace) *difference {
	for n := range a.States {
		if bytes.Equal(a.States[n], b.States[n]) {
			continue
		}
		d := &difference{tick: a.First + game.Tick(n) - s.setup.Start}
		c := comparison{a: a.States[n], b: b.States[n]}
		for _, part := range savedParts(s.game.NewMatch(s.setup)) {
			value := reflect.Indirect(reflect.ValueOf(part))
			c.compare(value, nameOf(value.Type()))
		}
		if d.fields = c.found; d.fields == nil {
			d.fields = []differingField{{"the saved state", "one thing", "another"}}
		}
		return d
	}
	return nil
}

// savedParts is empty for a match that does not embed game.BaseMatch.
func savedParts(match game.Match) []any {
	if m, ok := match.(interface{ SavedParts() []any }); ok {
		return m.SavedParts()
	}
	return nil
}

// elementOf is the type that a pointer, a slice or an array is made of.
func elementOf(t reflect.Type) reflect.Type {
	for t.Kind() == reflect.Pointer || t.Kind() == reflect.Slice || t.Kind() == reflect.Array {
		t = t.Elem()
	}
	return t
}

func nameOf(part reflect.Type) string {
	if t := elementOf(part); t.PkgPath() != reflect.TypeFor[game.Tick]().PkgPath() || t.Name() != "shared" {
		return t.Name()
	}
	return "Match" // the part that game.BaseMatch saves for itself
}

// comparison reads two saved states side by side, as package save lays them out.
type comparison struct {
	a, b  []byte
	found []differingField
}

func (c *comparison) compare(shape reflect.Value, path string) {
	switch shape.Kind() {
	case reflect.Array, reflect.Slice:
		for i := range shape.Len() {
			c.compare(shape.Index(i), fmt.Sprintf("%s[%d]", path, i))
		}
	case reflect.Struct:
		for field, value := range shape.Fields() {
			if field.Anonymous {
				c.compare(value, path)
			} else {
				c.compare(value, path+"."+field.Name)
			}
		}
	default:
		size := int(shape.Type().Size())
		if len(c.a) < size || len(c.b) < size {
			return // the game has a Save of its own
		}
		if !bytes.Equal(c.a[:size], c.b[:size]) {
			c.found = append(c.found, differingField{path, decode(c.a, shape.Type()), decode(c.b, shape.Type())})
		}
		c.a, c.b = c.a[size:], c.b[size:]
	}
}

func decode(data []byte, t reflect.Type) any {
	value := reflect.New(t)
	if _, err := binary.Decode(data, binary.LittleEndian, value.Interface()); err != nil {
		return err
	}
	return value.Elem().Interface()
}

// selfDifference compares two packed states of a player.
func (s suite) selfDifference(tick game.Tick, a, b []int32) *difference {
	d := &difference{tick: tick - s.setup.Start}
	for i, f := range s.info.Self.Fields {
		if a[i] != b[i] {
			name := s.info.Self.Name + "." + strings.ToUpper(f.Name[:1]) + f.Name[1:]
			d.fields = append(d.fields, differingField{name, f.Value(a[i]), f.Value(b[i])})
		}
	}
	return d
}

// explainPanic is deferred by each check, so that a game's panic fails that check alone.
func explainPanic(t *testing.T, check string) {
	t.Helper()
	cause := recover()
	if cause == nil {
		return
	}
	var stack strings.Builder
	callers := make([]uintptr, 64)
	frames := runtime.CallersFrames(callers[:runtime.Callers(2, callers)])
	for frame, more := frames.Next(); more && !strings.HasPrefix(frame.Function, toolkit+"/gametest."); frame, more = frames.Next() {
		if !strings.HasPrefix(frame.Function, "runtime.") {
			fmt.Fprintf(&stack, "  %s:%d\n", frame.File, frame.Line)
		}
	}
	advice := "On a server this would end its room."
	if strings.HasPrefix(check, "DamagedCheckpoint") {
		advice = "Its state came from a damaged checkpoint. Have Valid refuse a state in which a field that is used as an index or a divisor is out of range."
	}
	t.Errorf("The game panicked: %v\n%s%s", cause, &stack, advice)
}
