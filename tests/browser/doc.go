// Package browser holds the tests that play the built binary in real browsers, with real key and mouse events.
// They reach the product only through the rig.
package browser
