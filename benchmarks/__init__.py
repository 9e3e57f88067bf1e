"""Measurements, each beside a baseline. docs/hearing.md and docs/performance.md quote them."""

import host  # noqa: F401 (it limits the threads, before numpy starts them)
