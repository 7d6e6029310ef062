// Package footprint measures the memory that a user's values keep alive, so that a
// budget can count it.
package footprint

import "reflect"

// A Sizer measures the memory that values refer to, such as the bytes of a string.
type Sizer struct {
	seen map[uintptr]bool // What several values point to is counted once.
}

// Behind returns the bytes that v keeps alive, beyond its own. Maps, channels and
// functions can only be in a state behind a pointer, and are not looked into.
func (z *Sizer) Behind(v reflect.Value) int64 {
	var bytes int64
	for pending := []reflect.Value{v}; len(pending) > 0; {
		v, pending = pending[len(pending)-1], pending[:len(pending)-1]
		switch v.Kind() {
		case reflect.String:
			bytes += allocated(v.Len())
		case reflect.Struct:
			for i := range v.NumField() {
				pending = append(pending, v.Field(i))
			}
		case reflect.Interface, reflect.Pointer:
			if !v.IsNil() && (v.Kind() == reflect.Interface || z.isNew(v)) {
				bytes += allocated(int(v.Elem().Type().Size()))
				pending = append(pending, v.Elem())
			}
		case reflect.Slice, reflect.Array:
			if v.Kind() == reflect.Slice {
				if !z.isNew(v) {
					continue
				}
				bytes += allocated(v.Cap() * int(v.Type().Elem().Size()))
			}
			// The kinds before Array are numbers and booleans, which refer to nothing.
			for i := 0; i < v.Len() && v.Type().Elem().Kind() >= reflect.Array; i++ {
				pending = append(pending, v.Index(i))
			}
		default:
		}
	}
	return bytes
}

func (z *Sizer) isNew(pointer reflect.Value) bool {
	if z.seen[pointer.Pointer()] {
		return false
	}
	if z.seen == nil {
		z.seen = map[uintptr]bool{}
	}
	z.seen[pointer.Pointer()] = true
	return true
}

// allocated allows for Go's rounding of each allocation up to a size class.
func allocated(size int) int64 {
	if size == 0 {
		return 0
	}
	return int64(size) + int64(size)/8 + 32
}
