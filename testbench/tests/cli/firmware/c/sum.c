#include <kvmsr.h>

uint64_t sum_of(kv_u64_array list) {
    uint64_t sum = 0;
    for (uint64_t at = 0; at < list.len; at++) sum += kv_get(list, at);
    return sum;
}
