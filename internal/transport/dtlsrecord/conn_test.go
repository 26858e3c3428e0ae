package dtlsrecord

import (
	"bytes"
	"io"
	"net"
	"slices"
	"sync"
	"testing"

	"github.com/pion/dtls/v3"
	"github.com/pion/dtls/v3/pkg/crypto/ciphersuite"
	"github.com/pion/dtls/v3/pkg/crypto/selfsign"
	dtlsnet "github.com/pion/dtls/v3/pkg/net"
	"github.com/pion/dtls/v3/pkg/protocol"
	"github.com/pion/transport/v5/dpipe"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// watched is a client's socket, with a Handshake between it and pion. The socket outlasts pion's connection, as a host's does.
type watched struct {
	// Conn is what pion reads, and passed gets the datagrams that it is not given.
	net.Conn
	passed  chan []byte
	network net.Conn

	mu        sync.Mutex // guards the fields below
	handshake Handshake
	// numbers are those of the protected records that have left.
	numbers []uint64
}

func watch(network net.Conn) *watched {
	pionReads, toPion := dpipe.Pipe()
	w := &watched{Conn: pionReads, passed: make(chan []byte, 100), network: network}
	go func() {
		for buffer := make([]byte, 1500); ; {
			n, err := network.Read(buffer)
			if err != nil {
				return
			}
			w.mu.Lock()
			if w.handshake.Incoming(buffer[:n]) {
				_, _ = toPion.Write(buffer[:n])
			} else {
				w.passed <- bytes.Clone(buffer[:n])
			}
			w.mu.Unlock()
		}
	}()
	return w
}

func (w *watched) Write(datagram []byte) (int, error) {
	w.mu.Lock()
	defer w.mu.Unlock()
	if !w.handshake.Outgoing(datagram) {
		return len(datagram), nil
	}
	return w.send(datagram)
}

func (w *watched) send(datagram []byte) (int, error) {
	for rest := datagram; len(rest) > 0; {
		header, record, _ := firstRecord(rest)
		if header.Epoch == epoch {
			w.numbers = append(w.numbers, header.SequenceNumber)
		}
		rest = rest[len(record):]
	}
	return w.network.Write(datagram)
}

type keyLog struct{ *watched }

func (k keyLog) Write(line []byte) (int, error) {
	k.mu.Lock()
	defer k.mu.Unlock()
	return len(line), k.handshake.LogKey(line)
}

// takenOver is a Conn with its socket, and pion's own connection as the other end. pion's client has been closed.
func takenOver(t *testing.T) (*Conn, *watched, *dtls.Conn) {
	t.Helper()
	near, far := dpipe.Pipe()
	t.Cleanup(func() { near.Close() })
	socket := watch(near)
	certificate, err := selfsign.GenerateSelfSigned()
	require.NoError(t, err)
	server, err := dtls.ServerWithOptions(dtlsnet.PacketConnFromConn(far), far.RemoteAddr(), dtls.WithCertificates(certificate))
	require.NoError(t, err)
	t.Cleanup(func() { server.Close() })
	client, err := dtls.ClientWithOptions(dtlsnet.PacketConnFromConn(socket), near.RemoteAddr(),
		dtls.WithInsecureSkipVerify(true), dtls.WithCipherSuites(CipherSuites()...), dtls.WithKeyLogWriter(keyLog{socket}))
	require.NoError(t, err)
	var serving sync.WaitGroup
	serving.Go(func() { assert.NoError(t, server.Handshake()) })
	require.NoError(t, client.Handshake())
	serving.Wait()

	socket.mu.Lock()
	conn, _, err := socket.handshake.Finish()
	socket.mu.Unlock()
	require.NoError(t, err)
	require.NoError(t, client.Close())
	return conn, socket, server
}

func read(t *testing.T, from io.Reader) []byte {
	t.Helper()
	buffer := make([]byte, 1500)
	n, err := from.Read(buffer)
	require.NoError(t, err)
	return buffer[:n]
}

func opened(c *Conn, datagram []byte) (payloads []string, _ error) {
	err := c.Open(datagram, func(payload []byte) error {
		payloads = append(payloads, string(payload))
		return nil
	})
	return payloads, err
}

func TestPionReadsWhatIsSealedAndNoNumberIsUsedTwice(t *testing.T) {
	conn, socket, server := takenOver(t)
	for _, text := range []string{"one", "two"} {
		sealed, err := conn.Seal([]byte(text))
		require.NoError(t, err)
		_, err = socket.send(sealed)
		require.NoError(t, err)
		assert.Equal(t, text, string(read(t, server)))
	}
	goodbye, err := conn.CloseNotify()
	require.NoError(t, err)
	_, err = socket.send(goodbye)
	require.NoError(t, err)
	_, err = server.Read(make([]byte, 1))
	require.ErrorIs(t, err, io.EOF)
	assert.Greater(t, len(socket.numbers), 3, "pion's Finished is the first")
	assert.IsIncreasing(t, socket.numbers)

	socket.mu.Lock()
	defer socket.mu.Unlock()
	_, _, err = socket.handshake.Finish()
	assert.Error(t, err, "a second Conn would use the same numbers")
}

func TestOnlyGenuineRecordsOpenAndEachOnce(t *testing.T) {
	conn, socket, server := takenOver(t)
	fromServer := func() []byte {
		for {
			// On a slow machine the handshake's last flight comes twice.
			if datagram := <-socket.passed; datagram[0] == byte(protocol.ContentTypeApplicationData) || datagram[0] == byte(protocol.ContentTypeAlert) {
				return datagram
			}
		}
	}
	var records [][]byte
	for _, text := range []string{"one", "two"} {
		_, err := server.Write([]byte(text))
		require.NoError(t, err)
		records = append(records, fromServer())
	}
	for i := range records[0] {
		for _, change := range []byte{1, 2, 3} {
			forged := bytes.Clone(records[0])
			forged[i] ^= change
			payloads, err := opened(conn, forged)
			require.NoError(t, err)
			require.Empty(t, payloads, "byte %d", i)
		}
	}
	datagram := slices.Concat(records[1], records[0], records[1])
	untouched := bytes.Clone(datagram)
	payloads, err := opened(conn, datagram)
	require.NoError(t, err)
	assert.Equal(t, []string{"two", "one"}, payloads)
	assert.Equal(t, untouched, datagram)

	require.NoError(t, server.Close())
	_, err = opened(conn, fromServer())
	assert.ErrorIs(t, err, io.EOF)
}

func FuzzNothingOpensWithoutTheKey(f *testing.F) {
	for _, kind := range []byte{20, 21, 22, 23} {
		f.Add(append([]byte{kind, 0xfe, 0xfd, 0, 1, 0, 0, 0, 0, 0, 1, 0, 50, 2}, make([]byte, 49)...))
		f.Add(append([]byte{kind, 0xfe, 0xfd, 0, 0, 0, 0, 0, 0, 0, 1, 0, 50, 2}, make([]byte, 49)...))
		f.Add([]byte{kind, 0xfe, 0xfd, 0, 1, 0, 0, 0, 0, 0, 1, 0, 9, 1, 2, 3, 4, 5, 6, 7, 8, 9})
	}
	key := []byte("a key of 16 byte")
	cipher, err := ciphersuite.NewGCM(key, key, key, key)
	require.NoError(f, err)
	f.Fuzz(func(t *testing.T, datagram []byte) {
		payloads, err := opened(newConn(cipher, 1), datagram)
		require.NoError(t, err)
		require.Empty(t, payloads)

		var h Handshake
		h.Incoming(datagram)
		h.Outgoing(datagram)
		require.LessOrEqual(t, len(h.early), maxEarly)
		_, _, err = h.Finish()
		require.Error(t, err)
	})
}
