package certs

import (
	"cmp"
	"context"
	"crypto/tls"
	"crypto/x509"
	"fmt"
	"log/slog"
	"net/http"
	"net/netip"
	"os"

	"github.com/caddyserver/certmagic"
	"go.uber.org/zap"
)

// LetsEncrypt is the directory of the usual ACME service.
const LetsEncrypt = certmagic.LetsEncryptProductionCA

// ChallengeProtocol must be among the NextProtos of the HTTPS listener (RFC 8737).
const ChallengeProtocol = "acme-tls/1"

// Order describes the certificate to get.
type Order struct {
	Domain string
	// Directory is the ACME service's URL.
	Directory string
	// Roots sign the service's own certificate. Nil means the system's.
	Roots *x509.CertPool
	Email string
	// Storage is the folder for the account and the certificates.
	Storage string
	// HTTP and HTTPS are the caller's listeners, which answer the service's
	// challenges. One that is left out has its kind of challenge turned off.
	HTTP, HTTPS netip.AddrPort
	Logger      *slog.Logger
}

// Automatic is a certificate that is obtained and renewed by ACME.
type Automatic struct {
	domain string
	cache  *certmagic.Cache
	config *certmagic.Config
	issuer *certmagic.ACMEIssuer
}

// NewAutomatic checks the storage. Nobody is contacted until [Automatic.Run].
func NewAutomatic(order Order) (*Automatic, error) {
	if err := checkWritable(order.Storage); err != nil {
		return nil, err
	}
	log := zap.New(slogCore{order.Logger})
	a := &Automatic{domain: order.Domain}
	a.cache = certmagic.NewCache(certmagic.CacheOptions{
		GetConfigForCert: func(certmagic.Certificate) (*certmagic.Config, error) { return a.config, nil },
		Logger:           log,
	})
	a.config = certmagic.New(a.cache, certmagic.Config{
		Storage: &certmagic.FileStorage{Path: order.Storage},
		// Some TURN clients name no server.
		DefaultServerName: order.Domain,
		Logger:            log,
	})
	// Given the address of a listener that is open, certmagic opens none of its own.
	listening := cmp.Or(order.HTTPS, order.HTTP)
	a.issuer = certmagic.NewACMEIssuer(a.config, certmagic.ACMEIssuer{
		CA: order.Directory, TrustedRoots: order.Roots, Email: order.Email, Agreed: true,
		ListenHost:  listening.Addr().String(),
		AltHTTPPort: int(order.HTTP.Port()), DisableHTTPChallenge: !order.HTTP.IsValid(),
		AltTLSALPNPort: int(order.HTTPS.Port()), DisableTLSALPNChallenge: !order.HTTPS.IsValid(),
		Logger: log,
	})
	a.config.Issuers = []certmagic.Issuer{a.issuer}
	return a, nil
}

// checkWritable fails at the start, where certmagic would retry for a month.
func checkWritable(folder string) error {
	if err := os.MkdirAll(folder, 0o700); err != nil {
		return err
	}
	file, err := os.CreateTemp(folder, "probe")
	if err != nil {
		return err
	}
	file.Close()
	return os.Remove(file.Name())
}

// GetCertificate is for [tls.Config]. It fails until there is a certificate.
func (a *Automatic) GetCertificate(hello *tls.ClientHelloInfo) (*tls.Certificate, error) {
	return a.config.GetCertificate(hello)
}

// AnswerChallenges passes on every request but the service's.
func (a *Automatic) AnswerChallenges(next http.Handler) http.Handler {
	return a.issuer.HTTPChallengeHandler(next)
}

// Run gets the certificate unless it is stored, and renews it until the context
// ends. Failures are logged and tried again, because a name may not have spread yet.
func (a *Automatic) Run(ctx context.Context) error {
	defer a.cache.Stop()
	if err := a.config.ManageAsync(ctx, []string{a.domain}); err != nil && ctx.Err() == nil {
		return fmt.Errorf("cannot manage the certificate of %s: %w", a.domain, err)
	}
	<-ctx.Done()
	return nil
}
