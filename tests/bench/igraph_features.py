"""Usage: igraph_features.py EDGES directed|undirected RUNS

Goes from text to features in native igraph, and prints the times and the last features as JSON.
"""

import json
import sys
import time
import warnings

import igraph

warnings.simplefilter("ignore")  # igraph warns that scores of 0 exist.
path, kind, runs = sys.argv[1:]
milliseconds = []
for _ in range(int(runs)):
    start = time.perf_counter()
    graph = igraph.Graph.Read_Edgelist(path, directed=kind == "directed").simplify()
    plain = graph.as_undirected() if graph.is_directed() else graph
    features = {
        "degree": graph.degree(),
        "hubness": graph.hub_score(),
        "pagerank": graph.pagerank(),
        # igraph's quickest way to each node's triangles: their share of its pairs of neighbours.
        "transitivity": plain.transitivity_local_undirected(mode="zero"),
        "coreness": plain.coreness(),
        "neighbor_mean": plain.knn()[0],
    }
    if graph.is_directed():
        features["authority"] = graph.authority_score()
    milliseconds.append(1000 * (time.perf_counter() - start))
del features["neighbor_mean"]
json.dump({"milliseconds": milliseconds, "features": features}, sys.stdout)
