"""Times python-lifelib for BenchmarkHashLifeAgainstLifelib, from loading a file to its population: PATTERN GENERATIONS."""

import contextlib
import sys
import tempfile
import time

import lifelib


def main(pattern: str, generations: str) -> None:
    with contextlib.redirect_stdout(sys.stderr):  # its first use compiles it
        tree = lifelib.load_rules("b3s23").lifetree(n_layers=1)
    with tempfile.TemporaryDirectory() as folder:
        started = time.perf_counter()
        population = tree.load(pattern, tempfile=f"{folder}/unpacked")[int(generations)].population
        print(time.perf_counter() - started, population)


if __name__ == "__main__":
    main(*sys.argv[1:])
