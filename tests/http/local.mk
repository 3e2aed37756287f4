EXTRA_DIST += tests/support/daemon.py
