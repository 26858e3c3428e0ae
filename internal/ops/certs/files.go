// Package certs keeps a server's TLS certificate current, from the operator's
// files or from an ACME service. It must not import any other package of this module.
package certs

import (
	"bytes"
	"cmp"
	"context"
	"crypto/tls"
	"fmt"
	"log/slog"
	"os"
	"strings"
	"sync/atomic"
	"time"

	"github.com/volley-game/volley/internal/ops/async"
)

const rereadEvery = 5 * time.Second

// Files is a certificate that something else renews.
type Files struct {
	certPath, keyPath string
	log               *slog.Logger
	current           atomic.Pointer[tls.Certificate]
	// Contents are compared because times mislead: renewal tools swap links.
	certPEM, keyPEM []byte
}

// OpenFiles reads a PEM certificate chain and its key.
func OpenFiles(certPath, keyPath string, log *slog.Logger) (*Files, error) {
	f := &Files{certPath: certPath, keyPath: keyPath, log: log}
	if _, err := f.read(); err != nil {
		return nil, err
	}
	return f, nil
}

// Name is the first name or address that the certificate is for. It is empty when there are only wildcards.
func (f *Files) Name() string {
	leaf := f.current.Load().Leaf
	for _, name := range leaf.DNSNames {
		if !strings.HasPrefix(name, "*") {
			return name
		}
	}
	if len(leaf.IPAddresses) > 0 {
		return leaf.IPAddresses[0].String()
	}
	return ""
}

// Covers returns an error unless the certificate is valid for a name.
func (f *Files) Covers(name string) error { return f.current.Load().Leaf.VerifyHostname(name) }

// GetCertificate is for [tls.Config].
func (f *Files) GetCertificate(*tls.ClientHelloInfo) (*tls.Certificate, error) {
	return f.current.Load(), nil
}

// Run takes the files up again when they change, until the context ends. Files
// that are damaged, or half replaced, leave the last good certificate in use.
func (f *Files) Run(ctx context.Context) error {
	var complaint string
	async.Every(ctx, rereadEvery, func() {
		switch changed, err := f.read(); {
		case err != nil && err.Error() != complaint:
			complaint = err.Error()
			f.log.Warn("keeping the previous certificate", "error", err)
		case changed:
			complaint = ""
			f.log.Info("certificate reloaded", "expires", f.current.Load().Leaf.NotAfter)
		}
	})
	return nil
}

func (f *Files) read() (changed bool, err error) {
	certPEM, certErr := os.ReadFile(f.certPath)
	keyPEM, keyErr := os.ReadFile(f.keyPath)
	if err := cmp.Or(certErr, keyErr); err != nil {
		return false, err
	}
	if f.current.Load() != nil && bytes.Equal(certPEM, f.certPEM) && bytes.Equal(keyPEM, f.keyPEM) {
		return false, nil
	}
	certificate, err := tls.X509KeyPair(certPEM, keyPEM)
	if err != nil {
		return false, fmt.Errorf("%s and %s are not a certificate and its key: %w", f.certPath, f.keyPath, err)
	}
	f.certPEM, f.keyPEM = certPEM, keyPEM
	f.current.Store(&certificate)
	return true, nil
}
