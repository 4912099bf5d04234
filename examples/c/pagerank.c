/* Push PageRank, as kvmsr-firmware/programs/pagerank.rs has it.
 *
 *     kvmsr run pagerank.c graph.txt --arg iterations=20 --output ranks.tsv
 */

#include <kvmsr.h>

KV_ARGUMENTS(
    (kv_graph, graph),
    (kv_f64_array, rank),
    /* What each vertex has received in this iteration. */
    (kv_f64_array, sum),
    /* With 0 it goes on until the ranks settle. */
    (uint64_t, iterations),
    /* What every vertex gets. kv_main sets it for the jobs. */
    (double, base));

static const double DAMPING = 0.85, TOLERANCE = 1e-6;

static double reset_vertex(const kv_args *args, uint64_t vertex) {
    kv_set(args->rank, vertex, args->base);
    return 0;
}

/* Returns the rank of a dead end. */
static double scatter(const kv_args *args, kv_f64_emitter out, uint64_t vertex) {
    kv_u64_array edges = kv_get(args->graph, vertex);
    double rank = kv_get(args->rank, vertex);
    if (edges.len == 0) return rank;
    kv_emit_to_each(out, edges, rank / edges.len);
    return 0;
}

static double gather(const kv_args *args, uint64_t vertex, double share) {
    kv_set(args->sum, vertex, kv_get(args->sum, vertex) + share);
    return 0;
}

/* Returns the change. */
static double apply_sum(const kv_args *args, uint64_t vertex) {
    double old = kv_get(args->rank, vertex), rank = args->base + DAMPING * kv_get(args->sum, vertex);
    kv_set(args->rank, vertex, rank);
    kv_set(args->sum, vertex, 0);
    return fabs(rank - old);
}

KV_MAP_JOB(reset, reset_vertex);
KV_JOB(spread, f64, scatter, add, gather);
KV_MAP_JOB(apply, apply_sum);

/* Returns the iterations that it has run. */
uint64_t kv_main(kv_args *args) {
    uint64_t vertices = args->graph.len, done = 0;
    double even = 1.0 / vertices, change;
    args->base = even;
    kv_run(reset, args, vertices, 0);
    do {
        double at_dead_ends = kv_run(spread, args, vertices, vertices);
        args->base = (1 - DAMPING + DAMPING * at_dead_ends) * even;
        change = kv_run(apply, args, vertices, 0);
        done++;
    } while (args->iterations > 0 ? done < args->iterations : change >= TOLERANCE);
    return done;
}
