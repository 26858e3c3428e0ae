package game

import (
	"cmp"
	"math"
	"reflect"
	"strconv"
	"strings"

	"github.com/volley-game/volley/game/geom"
)

// defaultTags lists the types that a column may have, each with the tag that it has unless given one.
var defaultTags = [reflect.Float64 + 1]string{
	reflect.Bool: "count 1", reflect.Uint8: "count 8", reflect.Uint16: "count 16", reflect.Uint32: "count 31",
	reflect.Int8: "integer 8", reflect.Int16: "integer 16", reflect.Int32: "integer 31", reflect.Int: "integer 31",
	reflect.Float64: "measure 24 /4096",
}

func newSchema(row reflect.Type) (s schema) {
	name := strings.TrimSuffix(row.Name(), "Row")
	s.Layout.Name = string(name[0]&^caseBit) + name[1:]
	s.add(row, 0, "", "", "")
	return s
}

// caseBit is what sets a small ASCII letter apart from its capital. Package unicode's tables are too large for a core.
const caseBit = 'a' - 'A'

// add appends the columns of a value that lies at an offset in the row. The indexes of the arrays
// that hold it end each column's name.
func (s *schema) add(t reflect.Type, offset uintptr, name, indexes, tag string) {
	switch t.Kind() {
	case reflect.Array:
		for i := range t.Len() {
			s.add(t.Elem(), offset+uintptr(i)*t.Elem().Size(), name, indexes+strconv.Itoa(i), tag)
		}
	case reflect.Struct:
		for i := range t.NumField() {
			f, path := t.Field(i), name
			if f.Type.Kind() <= reflect.Float64 || !f.Anonymous && f.Name != "At" {
				path += f.Name
			}
			s.add(f.Type, offset+f.Offset, path, indexes, cmp.Or(wireTag(f.Tag), tag))
		}
	default:
		s.addColumn(t, offset, name, indexes, tag)
	}
}

func (s *schema) addColumn(t reflect.Type, offset uintptr, name, indexes, tag string) {
	isAngle := t == reflect.TypeFor[geom.Angle]()
	switch {
	case t.Kind() > reflect.Float64 || defaultTags[t.Kind()] == "":
		panic("game: " + s.Layout.Name + "." + name + " cannot be a column: use a bool, an integer of up to 32 bits or a float64")
	case tag != "":
	case isAngle:
		tag = "direction 16"
	default:
		tag = defaultTags[t.Kind()]
	}
	field, radians, ok := parseTag(tag, strings.HasSuffix(name, "Y"))
	if !ok {
		panic("game: " + s.Layout.Name + "." + name + " has the tag " + tag + ": see game.Table for the tags")
	}
	field.Name = string(name[0]|caseBit) + name[1:] + indexes
	s.Layout.Fields = append(s.Layout.Fields, field)
	s.columns = append(s.columns, column{offset: offset, storage: t.Kind(), angle: isAngle && radians})
}

// parseTag reads a tag of [Table], and reports whether its field is in radians. Vertical picks a point's second width.
func parseTag(tag string, vertical bool) (f Field, radians, ok bool) {
	form, rest := cut(tag, ' ')
	width, rest := cut(rest, ' ')
	if form == "point" {
		var height string
		height, rest = cut(rest, ' ')
		if vertical {
			width = height
		}
	}
	bits := digits(width)
	if bits < 1 || bits > 31 {
		return f, false, false
	}
	turn := 2 * math.Pi / float64(int64(1)<<bits)
	switch form {
	case "count":
		f = Field{Step: 1}
	case "integer":
		f = Field{Step: 1, Signed: true}
	case "counter":
		f = Field{Step: 1, Wraps: true}
	case "measure", "point":
		f = Field{Step: 1, Signed: true, Blend: Slide}
	case "direction":
		f, radians = Field{Step: turn, Signed: true, Wraps: true, Blend: Turn}, true
	case "heading":
		f, radians = Field{Step: turn, Signed: true, Wraps: true}, true
	case "pitch":
		f, radians = Field{Step: turn / 2, Signed: true, Blend: Slide}, true
	default:
		return f, false, false
	}
	f.Bits, ok = uint8(bits), true
	for ok && rest != "" {
		var word string
		word, rest = cut(rest, ' ')
		ok = f.modify(word)
	}
	return f, radians, ok
}

// modify applies one of the words that may end a tag, and reports whether it is one.
func (f *Field) modify(word string) bool {
	switch n := digits(word[min(1, len(word)):]); {
	case word == "slide":
		f.Blend = Slide
	case word == "hold":
		f.Blend = Hold
	case n > 0 && word[0] == '/':
		f.Step = 1 / float64(n)
	case n > 0 && word[0] == '*':
		f.Step = float64(n)
	default:
		return false
	}
	return true
}

// wireTag, cut and digits stand in for reflect.StructTag.Get, strings.Cut and strconv.Atoi, which
// between them would add a dozen kilobytes to the download of every core.
func wireTag(tag reflect.StructTag) string {
	for rest := string(tag); rest != ""; {
		var key, value string
		key, rest = cut(rest, '"')
		value, rest = cut(rest, '"')
		if key == "wire:" || key == " wire:" {
			return value
		}
	}
	return ""
}

func cut(s string, separator byte) (before, after string) {
	if i := strings.IndexByte(s, separator); i >= 0 {
		return s[:i], s[i+1:]
	}
	return s, ""
}

// digits is the number that a word spells, or 0.
func digits(word string) (n int) {
	for _, digit := range []byte(word) {
		if digit < '0' || digit > '9' {
			return 0
		}
		n = 10*n + int(digit-'0')
	}
	return n
}
