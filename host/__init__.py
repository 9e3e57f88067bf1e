"""All that touches the world: command line, loop, hearing, speaking, screen, saved nights."""

import os

# Silero and numpy would each spin a thread on every core. This must precede their import.
os.environ.setdefault("OMP_THREAD_LIMIT", "1")
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
# Microsoft's OpenMP has no such limit, but its spare threads can be told to sleep.
os.environ.setdefault("OMP_WAIT_POLICY", "PASSIVE")
