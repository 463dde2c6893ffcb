package heap

import "syscall"

func adviseLargePages(memory []byte) {
	_ = syscall.Madvise(memory, syscall.MADV_HUGEPAGE) // a kernel without them refuses, and nothing is lost
}
