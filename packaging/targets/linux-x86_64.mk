# Runs on any distribution with glibc 2.17 or later.
triple = x86_64-linux-gnu.2.17
include packaging/targets/linux.inc
