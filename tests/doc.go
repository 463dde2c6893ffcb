// Package tests holds the conformance, property and command-line tests, which use only the public
// API and the built commands.
package tests
