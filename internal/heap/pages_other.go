//go:build !linux

package heap

func askForLargePages() {}
