package kit

import "reflect"

// walk visits a value and all the fields and elements in it. A path is as the author would write it,
// less any index. Visit reports whether to go on into the value.
func walk(v reflect.Value, path string, visit func(v reflect.Value, path string) bool) {
	if !visit(v, path) {
		return
	}
	if v.Kind() == reflect.Array {
		for i := range v.Len() {
			walk(v.Index(i), path, visit)
		}
	} else if v.Kind() == reflect.Struct {
		for i := range v.NumField() {
			walk(v.Field(i), path+"."+v.Type().Field(i).Name, visit)
		}
	}
}

// find is every T within a struct.
func find[T any](state any) (found []*T) {
	walk(reflect.ValueOf(state).Elem(), "", func(v reflect.Value, _ string) bool {
		if v.Type() != reflect.TypeFor[T]() {
			return true
		}
		found = append(found, v.Addr().Interface().(*T))
		return false
	})
	return found
}

// checkState panics at a player or a world that cannot be saved or sent.
func checkState[P, W any]() {
	player, world := reflect.TypeFor[P](), reflect.TypeFor[W]()
	if _, ok := any(new(P)).(embedsBody); !ok {
		panic("kit: " + player.Name() + " must embed kit.Body")
	}
	for _, state := range []reflect.Type{player, world} {
		walk(reflect.New(state).Elem(), state.Name(), func(v reflect.Value, path string) bool {
			if fault := faultOf(v, state == player); fault != "" {
				panic("kit: " + path + " " + fault)
			}
			return true
		})
	}
}

func faultOf(v reflect.Value, inPlayer bool) string {
	switch kind := v.Kind(); {
	case !v.CanSet() && kind != reflect.Struct:
		return "cannot be saved: begin its name with a capital letter"
	case kind == reflect.Int || kind == reflect.Uint:
		return "is an " + kind.String() + ", whose size differs between machines: use int32"
	case kind == reflect.Slice || kind == reflect.Map:
		return "is a " + kind.String() + ", which has no fixed size: use an array, as in [8]kit.Thing"
	case kind == reflect.Pointer:
		return "is a pointer, which cannot be saved: keep an index, or for a player their Match.PlaceOf"
	case kind == reflect.String:
		return "is a string, which has no fixed size: keep a number, and declare words in Rules.Looks"
	case kind > reflect.Float64 && kind != reflect.Array && kind != reflect.Struct || kind == reflect.Uintptr:
		return "cannot be saved: use bool, float64, integers such as int32, arrays and structs"
	case inPlayer && (kind == reflect.Int64 || kind == reflect.Uint64 || kind == reflect.Float32):
		return "cannot be sent to its player: use int32, float64 or kit.Timer"
	}
	return ""
}

// versionOf is a hash of the state's shape, so a room that was saved with other structs starts a new match.
func versionOf[P, W any](players int) uint16 {
	hash := uint32(players)
	for _, state := range []any{new(P), new(W)} {
		walk(reflect.ValueOf(state).Elem(), "", func(v reflect.Value, path string) bool {
			for _, b := range append([]byte(path), byte(v.Kind())) {
				hash = (hash ^ uint32(b)) * 16777619
			}
			return true
		})
	}
	return uint16(hash ^ hash>>16)
}
