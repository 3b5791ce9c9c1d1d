"""The app that needs no computer, in real browsers: `python -m benchmarks.app`. Linux only."""
