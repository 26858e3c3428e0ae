package browser

import (
	"bytes"
	"encoding/binary"
	"encoding/json"
	"os/exec"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/volley-game/volley/internal/headless"
	"github.com/volley-game/volley/tests/browser/rig"
)

// The page is on a plain HTTP address, as on a LAN, and its player has turned every sound off.
func TestThePlayOfTheMatchIsSavedAsAnOrdinaryVideoWithSound(t *testing.T) {
	t.Parallel()
	server, folder := rig.Serve(t), t.TempDir()
	code := server.CreateRoom(rig.TargetRoom())
	ana := rig.Launch(t, rig.Window{Width: 640, Height: 360}, onLAN())
	ana.DownloadTo(folder)
	ana.BeforeEachPage(`localStorage["volley.options"] = JSON.stringify({version: 1, masterVolume: 0, gunfireVolume: 0, effectsVolume: 0, footstepsVolume: 0})`)
	ana.Open(lanURL(server.Link(code, "name=Ana")))
	ana.You()
	require.False(t, rig.Eval[bool](ana, "isSecureContext"))
	marksman := server.Marksman(code, headless.WebSocket)
	ana.Sees("Marksman")
	marksman.Hunt()
	rig.Until(t, "a few targets have been hit", func() bool { return marksman.Level() > 2 })

	ana.EndMatch()
	ana.ClickOnCard(rig.ID("hold"))
	ana.Click(rig.ID("save-clip"))
	clip := ana.AwaitDownload(folder, "volley-paintball-play-of-the-match-marksman-*")

	var probe struct {
		Format struct {
			Duration float64 `json:",string"`
		}
		Streams []struct {
			Codec         string `json:"codec_name"`
			Width, Height int
		}
		Packets []struct {
			Time float64 `json:"pts_time,string"`
		}
	}
	entries := "format=duration:stream=codec_name,width,height:packet=pts_time"
	require.NoError(t, json.Unmarshal(outputOf(t, "ffprobe", "-of", "json", "-show_entries", entries, clip), &probe))
	require.Len(t, probe.Streams, 2)
	video, audio := probe.Streams[0], probe.Streams[1]
	assert.Contains(t, []string{"h264 aac", "vp8 opus"}, video.Codec+" "+audio.Codec)
	assert.Equal(t, []int{1024, 576}, []int{video.Width, video.Height})
	assert.Greater(t, probe.Format.Duration, 1.0)
	assert.GreaterOrEqual(t, probe.Format.Duration, probe.Packets[len(probe.Packets)-1].Time)

	// Each frame is shrunk to a row of grey pixels.
	const pixels = 64
	greys := outputOf(t, "ffmpeg", "-i", clip, "-an", "-vsync", "passthrough", "-s", "64x1", "-pix_fmt", "gray", "-f", "rawvideo", "-")
	frames := slices.Collect(slices.Chunk(greys, pixels))
	for n, frame := range frames {
		assert.Greater(t, slices.Min(frame), byte(24), "frame %d is black", n)
	}
	assert.Greater(t, len(slices.CompactFunc(frames, alike)), 1, "the picture stands still")

	sound := outputOf(t, "ffmpeg", "-i", clip, "-vn", "-f", "f32le", "-")
	samples := make([]float32, len(sound)/4)
	require.NoError(t, binary.Read(bytes.NewReader(sound), binary.LittleEndian, samples))
	assert.Greater(t, slices.Max(samples), float32(0.02), "the sound is silence")

	ana.Await(rig.ID("best-play"))
}

// alike overlooks the differences that an encoder makes by itself.
func alike(a, b []byte) bool {
	return slices.EqualFunc(a, b, func(x, y byte) bool { return max(x, y)-min(x, y) < 4 })
}

func outputOf(t *testing.T, tool string, args ...string) []byte {
	t.Helper()
	var complaints bytes.Buffer
	cmd := exec.Command(tool, append([]string{"-v", "error"}, args...)...)
	cmd.Stderr = &complaints
	output, err := cmd.Output()
	require.NoError(t, err, "tests/need-ffmpeg.sh installs %s. %s", tool, &complaints)
	return output
}
