triple = aarch64-macos.11.0
include packaging/targets/macos.inc
