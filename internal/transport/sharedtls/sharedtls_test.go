package sharedtls

import (
	"crypto/tls"
	"crypto/x509"
	"fmt"
	"io"
	"net"
	"net/http"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/volley-game/volley/internal/testkit"
)

func TestEachServerGetsItsOwnClientsWhole(t *testing.T) {
	certificate, err := tls.LoadX509KeyPair(testkit.WriteCertificate(t, t.TempDir(), "127.0.0.1"))
	require.NoError(t, err)
	roots := x509.NewCertPool()
	roots.AddCert(certificate.Leaf)
	web, relay := Split(tls.NewListener(testkit.TCP(t), &tls.Config{Certificates: []tls.Certificate{certificate}}))
	server := &http.Server{Handler: http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) { fmt.Fprint(w, r.Method, " secure: ", r.TLS != nil) })}
	go func() { _ = server.Serve(web) }()
	defer server.Close()
	send := func(text string) net.Conn {
		conn, err := tls.Dial("tcp", web.Addr().String(), &tls.Config{RootCAs: roots})
		require.NoError(t, err)
		t.Cleanup(func() { conn.Close() })
		_, err = io.WriteString(conn, text)
		require.NoError(t, err)
		return conn
	}
	rest := func(conn net.Conn) string {
		text, err := io.ReadAll(conn)
		require.NoError(t, err)
		return string(text)
	}

	const allocate = "\x00\x03\x00\x00"
	send("")
	assert.Contains(t, rest(send("GET / HTTP/1.0\r\n\r\n")), "GET secure: true", "a silent client holds up nobody")

	plain, err := http.Get("http://" + web.Addr().String())
	require.NoError(t, err)
	plain.Body.Close()
	assert.Equal(t, http.StatusBadRequest, plain.StatusCode)

	player := send(allocate)
	accepted, err := relay.Accept()
	require.NoError(t, err)
	defer accepted.Close()
	relay.Close()
	assert.Empty(t, rest(send(allocate)), "a relay that has stopped takes no more")

	server.Close()
	_, err = io.WriteString(player, "more")
	require.NoError(t, err)
	player.Close()
	assert.Equal(t, allocate+"more", rest(accepted), "the connection is no longer the HTTP server's")
}
