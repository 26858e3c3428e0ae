// Package failover tests that a match outlives its host, with the built binary's
// processes and headless players. Run make build first.
package failover
