"""Times graph-tool's SIR for BenchmarkSpreadAgainstPeers: EDGES SEEDS RECOVERY RUNS."""

import sys
import time

import numpy
from graph_tool import Graph
from graph_tool.dynamics import SIRState

INFECTIOUS = 1


def main(edges: str, seeds: str, recovery: str, runs: str) -> None:
    graph = Graph(directed=False)
    graph.add_edge_list(numpy.loadtxt(edges, dtype=int))
    first_cases = numpy.loadtxt(seeds, dtype=int)
    reached = 0
    started = time.perf_counter()
    for _ in range(int(runs)):
        states = graph.new_vertex_property("int")
        states.a[first_cases] = INFECTIOUS
        outbreak = SIRState(graph, beta=0.1, gamma=float(recovery), s=states)
        while (outbreak.get_state().a == INFECTIOUS).any():
            outbreak.iterate_sync()
        reached += numpy.count_nonzero(outbreak.get_state().a)
    print(time.perf_counter() - started, reached / int(runs))


if __name__ == "__main__":
    main(*sys.argv[1:])
