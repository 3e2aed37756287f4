triple = aarch64-linux-gnu.2.17
include packaging/targets/linux.inc
