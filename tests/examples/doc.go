// Package examples builds and plays games in modules of their own: the two examples, and what
// `volley new` makes. Its tests need the tag examples: run `make test-examples`.
package examples
