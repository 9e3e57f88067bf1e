"""Measurements, each beside a baseline. docs/hearing.md and docs/performance.md quote them."""
