package cli

import (
	"cmp"
	"crypto/tls"
	"crypto/x509"
	"errors"
	"fmt"
	"net"
	"net/http"
	"net/netip"
	"os"
	"path/filepath"

	"github.com/volley-game/volley/internal/ops/certs"
	"github.com/volley-game/volley/internal/transport/ipclass"
)

// off is an address that opens no listener.
const off = "off"

type tlsFlags struct {
	Domain        domain `group:"TLS" placeholder:"NAME" help:"The name that points at this machine. Volley gets and renews its certificate, which accepts the ACME service's terms."`
	TLSCert       string `group:"TLS" placeholder:"FILE" help:"Your own certificate chain, in PEM. It is taken up again when it changes."`
	TLSKey        string `group:"TLS" placeholder:"FILE" help:"Its key."`
	HTTPListen    string `group:"TLS" name:"http-listen" default:":80" help:"With TLS, the TCP address that redirects to HTTPS and answers the ACME service, or off."`
	ACMEDirectory string `group:"TLS" default:"${acme}" placeholder:"URL" help:"The ACME service. The default is Let's Encrypt."`
	ACMERoot      string `group:"TLS" placeholder:"FILE" help:"The root, in PEM, of a private ACME service's own certificate."`
	ACMEEmail     string `group:"TLS" placeholder:"ADDRESS" help:"Where the ACME service may write to you."`
	stateFlags
}

func (f *tlsFlags) check() error {
	if (f.TLSCert == "") != (f.TLSKey == "") {
		return errors.New("--tls-cert and --tls-key go together")
	}
	return nil
}

func (f *tlsFlags) secure() bool { return f.Domain != "" || f.TLSCert != "" }

// identity is the name that a server goes by, and its certificate.
type identity struct {
	name        string
	certificate func(*tls.ClientHelloInfo) (*tls.Certificate, error)
	// plain answers on --http-listen, once the caller has said what to do with visitors.
	plain *http.ServeMux
}

func (id *identity) tlsListener(listener net.Listener, protocols ...string) net.Listener {
	return tls.NewListener(listener, &tls.Config{GetCertificate: id.certificate, NextProtos: protocols})
}

// identify returns nil without TLS. The page's address is zero for a lone relay.
func (f *tlsFlags) identify(s *setup, page netip.AddrPort) (*identity, error) {
	if !f.secure() {
		return nil, nil
	}
	id := &identity{name: string(f.Domain), plain: http.NewServeMux()}
	var plain net.Listener
	var err error
	if f.HTTPListen != off && (page.IsValid() || f.TLSCert == "") {
		if plain, err = s.tcp("--http-listen", f.HTTPListen); err != nil {
			return nil, err
		}
	}
	handler := http.Handler(id.plain)
	if f.TLSCert != "" {
		err = f.useFiles(s, id)
	} else {
		handler, err = f.useACME(s, id, plain, page)
	}
	if plain != nil {
		s.needsOpen("tcp", ipclass.Endpoint(plain.Addr()), "plain HTTP")
		s.background = append(s.background, sideServer{plain, handler, s.log})
	}
	return id, err
}

func (f *tlsFlags) useFiles(s *setup, id *identity) error {
	files, err := certs.OpenFiles(f.TLSCert, f.TLSKey, s.log)
	if err != nil {
		return fmt.Errorf("cannot use --tls-cert and --tls-key: %w", err)
	}
	id.name = cmp.Or(id.name, files.Name())
	if id.name == "" {
		return errors.New("--tls-cert names no single host: say with --domain which one this is")
	}
	if err := files.Covers(id.name); err != nil {
		return fmt.Errorf("--tls-cert does not fit --domain: %w", err)
	}
	id.certificate, s.background = files.GetCertificate, append(s.background, files)
	return nil
}

// useACME returns the handler of the plain listener, which may be nil.
func (f *tlsFlags) useACME(s *setup, id *identity, plain net.Listener, page netip.AddrPort) (_ http.Handler, err error) {
	order := certs.Order{Domain: id.name, Directory: f.ACMEDirectory, Email: f.ACMEEmail, HTTPS: page, Logger: s.log}
	if plain != nil {
		order.HTTP = ipclass.Endpoint(plain.Addr())
	} else if !page.IsValid() {
		return nil, errors.New("the ACME service checks a relay's name on port 80: leave --http-listen on, or give --tls-cert")
	}
	if order.Roots, err = readRoots(f.ACMERoot); err != nil {
		return nil, fmt.Errorf("cannot use --acme-root: %w", err)
	}
	state, err := f.stateDir(s.program)
	if err != nil {
		return nil, err
	}
	order.Storage = filepath.Join(state, "acme")
	automatic, err := certs.NewAutomatic(order)
	if err != nil {
		return nil, fmt.Errorf("cannot keep certificates (%w): set --state-dir to a folder that this user can write", err)
	}
	id.certificate, s.background = automatic.GetCertificate, append(s.background, automatic)
	return automatic.AnswerChallenges(id.plain), nil
}

// readRoots returns nil, which stands for the system's roots, when there is no path.
func readRoots(path string) (*x509.CertPool, error) {
	if path == "" {
		return nil, nil
	}
	text, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	roots := x509.NewCertPool()
	if !roots.AppendCertsFromPEM(text) {
		return nil, fmt.Errorf("%s holds no PEM certificate", path)
	}
	return roots, nil
}
