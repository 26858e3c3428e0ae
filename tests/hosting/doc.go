// Package hosting tests Volley as an operator meets it: installed from its packages,
// with a certificate, behind nginx or NAT, and beside coturn. It also runs the protocol's
// scenarios against the real hosts and players, on a network that changes under them. The
// tests need Linux and the build tag hosting; `make test-hosting` runs them.
package hosting
