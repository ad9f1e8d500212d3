"""Times cynetdiff's independent cascade for BenchmarkSpreadAgainstPeers: EDGES SEEDS RUNS."""

import sys
import time

import networkx
from cynetdiff.utils import networkx_to_ic_model


def main(edges: str, seeds: str, runs: str) -> None:
    model, numbers = networkx_to_ic_model(networkx.read_edgelist(edges), activation_prob=0.1, rng=1)
    with open(seeds) as keys:
        model.set_seeds([numbers[key.strip()] for key in keys])
    reached = 0
    started = time.perf_counter()
    for _ in range(int(runs)):
        model.reset_model()
        model.advance_until_completion()
        reached += model.get_num_activated_nodes()
    print(time.perf_counter() - started, reached / int(runs))


if __name__ == "__main__":
    main(*sys.argv[1:])
