// Package examples builds and plays games in modules of their own: the two examples, and what
// `volley new` makes. Most of its tests need the build tag examples: run `make test-examples`.
package examples
