package gateway

import (
	"time"

	"github.com/volley-game/volley/internal/bucket"
)

// What one session may make its host do.
var (
	// dialRate bounds the sockets that resume it, each of which is sent its backlog again.
	dialRate = bucket.Rate{Burst: 10, Every: time.Second}
	// offerRate bounds its handshakes.
	offerRate = bucket.Rate{Burst: 10, Every: time.Second}
	// idleFrameRate bounds the frames that the room does not see, and so cannot count: empty
	// ones, and the copies on other paths.
	idleFrameRate = bucket.Rate{Burst: 3000, Every: 4 * time.Millisecond}
)
