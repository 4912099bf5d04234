/* Uses all that the header has beside PageRank's needs. Its output is each vertex's lightest edge in, and its edges in. */

#include <kvmsr.h>

KV_ARGUMENTS((kv_weighted_graph, graph), (kv_i64_array, lightest), (kv_u64_array, degree), (double, x), (int64_t, fail));

static double offer(const kv_args *args, kv_i64_emitter out, uint64_t vertex) {
    kv_edge_array edges = kv_get(args->graph, vertex);
    for (uint64_t at = 0; at < edges.len; at++) {
        kv_edge edge = kv_get(edges, at);
        kv_emit(out, edge.target, -100 + edge.weight);
    }
    return edges.len;
}

static double keep_least(const kv_args *args, uint64_t vertex, int64_t weight) {
    if (weight < kv_get(args->lightest, vertex)) kv_set(args->lightest, vertex, weight);
    return 0;
}

static double count(const kv_args *args, uint64_t vertex, int64_t weight) {
    kv_set(args->degree, vertex, kv_get(args->degree, vertex) + 1);
    return 0.5;
}

static double blunder(const kv_args *args, uint64_t vertex) {
    if (args->fail == 1) kv_fail("vertex {} fails", vertex);
    kv_set(args->degree, args->fail == 2 ? 1000 : 0, vertex);
    return 0;
}

KV_JOB(least, i64, offer, min, keep_least);
KV_JOB(degrees, i64, offer, none, count);
KV_MAP_JOB(blunders, blunder);

KV_HANDLER(add_up, message) {
    uint64_t stored = kv_read(message.operand[1], 1).operand[0];
    kv_send(message.operand[0], kv_this_lane(), kv_double(message.operand[2]) + message.operand[3] + stored);
}

uint64_t kv_main(kv_args *args) {
    uint64_t vertices = args->graph.len, began = kv_cycle_count();
    double edges = kv_run(least, args, vertices, vertices);
    kv_print("{} edges, then {}", edges, kv_run(degrees, args, vertices, vertices));
    if (args->fail != 0) kv_run(blunders, args, vertices, 0);

    kv_send(kv_start(add_up, kv_lanes() - 1), kv_this_thread(), args->degree.address + 8, args->x, 10);
    kv_message answer = kv_wait();
    kv_print("lane {} says {}, and {:.3} {}", answer.operand[0], kv_double(answer.operand[1]), exp(args->x), -3);
    kv_write(args->degree.address, 7);
    return kv_cycle_count() > began && kv_locate(args->degree.address) < kv_lanes();
}
