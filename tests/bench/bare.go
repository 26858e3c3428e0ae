//go:build linux

package main

import (
	"bytes"
	"fmt"
	"io"
	"log/slog"
	"net"
	"net/http"
	"net/netip"
	"strconv"
	"sync"
	"sync/atomic"
	"time"

	"github.com/pion/webrtc/v4"

	"github.com/volley-game/volley/internal/netcode/wire"
	"github.com/volley-game/volley/internal/transport/rtc"
)

// The two programs that a host's CPU is compared with. Each takes a size, prints its address,
// and then only sends that many bytes to every player 60 times a second and reads what comes.

// broadcaster calls each of its functions once a tick.
type broadcaster struct {
	mu    sync.Mutex // guards sends
	sends []func()
}

func (b *broadcaster) add(send func()) {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.sends = append(b.sends, send)
}

func (b *broadcaster) run() {
	for range time.Tick(interval) {
		b.mu.Lock()
		for _, send := range b.sends {
			send()
		}
		b.mu.Unlock()
	}
}

func serveBareUDP(args []string) error {
	size, err := strconv.Atoi(args[0])
	if err != nil {
		return err
	}
	socket, err := net.ListenUDP("udp", &net.UDPAddr{IP: net.IPv4(127, 0, 0, 1)})
	if err != nil {
		return err
	}
	fmt.Println(socket.LocalAddr())
	var players broadcaster
	go players.run()
	known, message, buffer := map[netip.AddrPort]bool{}, make([]byte, size), make([]byte, wire.MaxMessage)
	for {
		_, from, err := socket.ReadFromUDPAddrPort(buffer)
		if err != nil {
			return err
		}
		if !known[from] {
			known[from] = true
			players.add(func() { _, _ = socket.WriteToUDPAddrPort(message, from) })
		}
	}
}

// serveBarePion has pion's defaults, but for being told to use loopback. Its channel retransmits once,
// since with no retransmission pion sends far more packets.
func serveBarePion(args []string) error {
	size, err := strconv.Atoi(args[0])
	if err != nil {
		return err
	}
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return err
	}
	fmt.Println(listener.Addr())
	var (
		settings webrtc.SettingEngine
		players  broadcaster
	)
	settings.SetIncludeLoopbackCandidate(true)
	api, message := webrtc.NewAPI(webrtc.WithSettingEngine(settings)), make([]byte, size)
	go players.run()
	return http.Serve(listener, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		answer, err := answerBare(api, r.Body, func(channel *webrtc.DataChannel) {
			players.add(func() { _ = channel.Send(message) })
		})
		if err != nil {
			http.Error(w, err.Error(), http.StatusBadRequest)
		}
		fmt.Fprint(w, answer)
	}))
}

func answerBare(api *webrtc.API, body io.Reader, opened func(*webrtc.DataChannel)) (string, error) {
	offer, err := io.ReadAll(body)
	if err != nil {
		return "", err
	}
	peer, err := api.NewPeerConnection(webrtc.Configuration{})
	if err != nil {
		return "", err
	}
	channel, err := peer.CreateDataChannel("", &webrtc.DataChannelInit{
		ID: new(uint16(0)), Negotiated: new(true), Ordered: new(false), MaxRetransmits: new(uint16(1)),
	})
	if err != nil {
		return "", err
	}
	channel.OnOpen(func() { opened(channel) })
	channel.OnMessage(func(webrtc.DataChannelMessage) {})
	if err := peer.SetRemoteDescription(webrtc.SessionDescription{Type: webrtc.SDPTypeOffer, SDP: string(offer)}); err != nil {
		return "", err
	}
	answer, err := peer.CreateAnswer(nil)
	if err != nil {
		return "", err
	}
	return gathered(peer, answer)
}

// gathered sets a local description, and returns it with its candidates inside.
func gathered(peer *webrtc.PeerConnection, description webrtc.SessionDescription) (string, error) {
	done := webrtc.GatheringCompletePromise(peer)
	if err := peer.SetLocalDescription(description); err != nil {
		return "", err
	}
	<-done
	return peer.LocalDescription().SDP, nil
}

// dialBare connects one player to a bare program, and returns the way to send to it.
func (b *bench) dialBare(part, address string, received *atomic.Uint64) func([]byte) {
	if part == bareUDP {
		socket, err := net.Dial("udp", address)
		b.check("dialling", err)
		b.Cleanup(func() { socket.Close() })
		go func() {
			for buffer := make([]byte, wire.MaxMessage); ; received.Add(1) {
				if _, err := socket.Read(buffer); err != nil {
					return
				}
			}
		}()
		return func(message []byte) { _, _ = socket.Write(message) }
	}

	// This end is the one that a headless player has.
	peer, err := rtc.NewPeer(rtc.NewAPI(slog.New(slog.DiscardHandler), func(*webrtc.SettingEngine) {}), webrtc.Configuration{})
	b.check("making a peer", err)
	b.Cleanup(peer.Close)
	offer, err := peer.Connection.CreateOffer(nil)
	b.check("making an offer", err)
	sdp, err := gathered(peer.Connection, offer)
	b.check("gathering", err)
	response, err := http.Post("http://"+address, "application/sdp", bytes.NewBufferString(sdp))
	b.check("offering", err)
	defer response.Body.Close()
	answer, err := io.ReadAll(response.Body)
	b.check("reading the answer", err)
	b.check("taking the answer", peer.Describe(webrtc.SDPTypeAnswer, string(answer)))
	select {
	case <-peer.Opened():
	case <-time.After(time.Minute):
		b.Fatalf("no channel opened to %s", part)
	}
	peer.Listen(func(wire.Channel, []byte) { received.Add(1) })
	return func(message []byte) { peer.Send(wire.Unreliable, message) }
}
