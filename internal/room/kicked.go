package room

import "github.com/volley-game/volley/internal/wire"

// Kicked is the tokens that the room turns away, by their hashes, oldest first. The caller
// must not change it.
func (r *Room) Kicked() []wire.TokenHash { return r.kicked }
