#include <kvmsr.h>

template <int N> constexpr double power(double x) {
    if constexpr (N == 0) return 1;
    else return x * power<N - 1>(x);
}

extern "C" double cube(double x) { return fabs(power<3>(x)); }
