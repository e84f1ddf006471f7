"""Each target, measured beside its peer in one run: `python -m benchmarks`."""
