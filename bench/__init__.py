"""Benchmarks. Each module has a `measure` that times one area beside its peer, in one run."""
