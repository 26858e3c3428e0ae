package glide

import (
	"testing"
	"time"

	"github.com/volley-game/volley/game"
	"github.com/volley-game/volley/game/geom"
	"github.com/volley-game/volley/internal/netcode/netsim"
	"github.com/volley-game/volley/internal/netcode/room"
)

// farLink has a round trip of 150 ms.
var farLink = netsim.Conditions{Delay: 75 * time.Millisecond, Jitter: 5 * time.Millisecond}

// openAir is over the peak, the thermals and every string of cores.
const openAir = 212

// sky is a real room with clients on simulated links, and a hand in its match for staging.
type sky struct {
	*netsim.World
	Game
	match *match
}

func newSky(t *testing.T, bots int) *sky {
	t.Helper()
	s := &sky{}
	s.World = netsim.New(t, room.Config{Games: game.Catalog{s}, Seed: 7, Bots: &bots})
	return s
}

func (s *sky) NewMatch(setup game.Setup) game.Match {
	s.match = newMatch(setup)
	return s.match
}

// pilot is a client, which holds its controls and notes its cues.
type pilot struct {
	*netsim.Player
	*playerState
	controls game.Controls
	cues     map[game.Kind][]game.Pose
	lapses   uint16
}

// arrive connects pilots whose crafts wait at the launch.
func (s *sky) arrive(count int, link netsim.Conditions) []*pilot {
	pilots := make([]*pilot, count)
	for i := range pilots {
		p := &pilot{Player: s.Join("Pilot", link), controls: game.Controls{Choice: holdBit}, cues: map[game.Kind][]game.Pose{}}
		p.Play, p.OnFrame = p.play, p.note
		pilots[i] = p
	}
	for _, p := range pilots {
		s.Until(5*time.Second, "the craft arrives", func() bool { return p.Body() != nil })
		p.playerState = &s.match.Players[p.Frame.You]
	}
	s.Run(time.Second)
	return pilots
}

// play asks for the trails again after each lapse, as the page does.
func (p *pilot) play() game.Controls {
	controls := p.controls
	controls.Choice |= p.lapses << 1
	return controls
}

func (p *pilot) note(frame *game.Frame) {
	for _, cue := range frame.Cues {
		p.cues[cue.Kind] = append(p.cues[cue.Kind], cue)
	}
	p.lapses = uint16(len(p.cues[kindLapse]))
}

// launch starts a waiting craft from a point, level and at the cruise.
func (p *pilot) launch(from geom.Vec, yaw geom.Angle) {
	p.Craft.At, p.Craft.Yaw, p.Guard = from, yaw, 0
	craftTable.Snap(&p.Craft)
	p.controls.Choice = 0
}

// ribbon is another's trail as the pilot's last frame has it, from head to tip.
func (p *pilot) ribbon(of game.Player) (line []geom.Vec) {
	for _, pose := range p.Frame.Poses {
		for n := 0; pose.Kind == kindRibbon && pose.Slot == int(of) && n < int(pose.Values[0]); n++ {
			line = append(line, geom.V(pose.Values[1+3*n], pose.Values[2+3*n], pose.Values[3+3*n]))
		}
	}
	return line
}

func (s *sky) looseEnergy() (energy int32) {
	for n := grownCores; n < maxCores; n++ {
		_, worth := s.match.core(n)
		energy += worth
	}
	return energy
}
