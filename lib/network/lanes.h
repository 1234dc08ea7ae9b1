/*
 * The few vector instructions that the network needs, on each processor that has them. A vector of
 * `ttt__lanes` holds TTT__LANES numbers of 16 bits, and one of `ttt__wide_lanes` half as many
 * of 32.
 *
 *     ADD, SUBTRACT, MULTIPLY     wrap round
 *     PAIR(numbers)               the two numbers there, repeated
 *     ADD_PRODUCTS(sums, a, b)    adds to each wide lane the products of its two narrow ones
 *     NARROW(low, high, bits)     shifts two wide vectors right, and joins them with saturation
 *
 * Without TTT__LANES there are none. A function that uses them is marked TTT__VECTOR_CODE, and may
 * run only if ttt__has_lanes().
 */
#ifndef TTT_LIB_LANES_H
#define TTT_LIB_LANES_H

#include "base/common.h"

#include <string.h>

static inline int32_t ttt__pair_at(const int16_t *numbers)
{
    int32_t pair;
    memcpy(&pair, numbers, sizeof pair);
    return pair;
}

/* On Windows, GCC does not align the stack for AVX2. */
#if defined(__x86_64__) && defined(__SSE2__) && defined(__GNUC__) && !defined(_WIN32) &&           \
    !defined(__CYGWIN__)

#include <cpuid.h>
#include <immintrin.h>

#define TTT__LANES 16
#define TTT__VECTOR_CODE __attribute__((target("avx2")))
typedef __m256i ttt__lanes, ttt__wide_lanes;
#define LANES_LOAD(numbers) _mm256_loadu_si256((const void *)(numbers))
#define LANES_STORE(numbers, a) _mm256_storeu_si256((void *)(numbers), a)
#define LANES_OF _mm256_set1_epi16
#define LANES_ADD _mm256_add_epi16
#define LANES_SUBTRACT _mm256_sub_epi16
#define LANES_MULTIPLY _mm256_mullo_epi16
#define LANES_MAX _mm256_max_epi16
#define LANES_MIN _mm256_min_epi16
#define LANES_SHIFT_LEFT _mm256_slli_epi16
#define LANES_SHIFT_RIGHT _mm256_srai_epi16
#define LANES_PAIR(numbers) _mm256_set1_epi32(ttt__pair_at(numbers))
#define WIDE_LANES_OF _mm256_set1_epi32
#define WIDE_LANES_ADD_PRODUCTS(sums, a, b) _mm256_add_epi32(sums, _mm256_madd_epi16(a, b))
#define WIDE_LANES_NARROW(low, high, bits)                                                         \
    _mm256_permute4x64_epi64(                                                                      \
        _mm256_packs_epi32(_mm256_srai_epi32(low, bits), _mm256_srai_epi32(high, bits)), 0xD8)

TTT__VECTOR_CODE static inline int32_t ttt__sum_of_lanes(ttt__wide_lanes a)
{
    __m128i sums = _mm_add_epi32(_mm256_castsi256_si128(a), _mm256_extracti128_si256(a, 1));
    sums = _mm_add_epi32(sums, _mm_shuffle_epi32(sums, 0x4E));
    return _mm_cvtsi128_si32(_mm_add_epi32(sums, _mm_shuffle_epi32(sums, 0xB1)));
}

/* The compiler's own check keeps its answer in a writable global, which the library may not have.
 */
static inline bool ttt__has_lanes(void)
{
    enum { SAVES_AVX_REGISTERS = 6 };
    unsigned a, b, c, d;
    __cpuid(1, a, b, c, d);
    if ((c & (bit_OSXSAVE | bit_AVX)) != (bit_OSXSAVE | bit_AVX))
        return false;
    __asm__("xgetbv" : "=a"(a), "=d"(d) : "c"(0));
    bool is_enabled = (a & SAVES_AVX_REGISTERS) == SAVES_AVX_REGISTERS;
    /* A processor with AVX has the higher leaf that describes how its registers are saved. */
    __cpuid_count(7, 0, a, b, c, d);
    return is_enabled & ((b & bit_AVX2) != 0);
}

#else

#define TTT__VECTOR_CODE

static inline bool ttt__has_lanes(void)
{
    return true;
}

#if defined(__SSE2__) || (defined(_M_X64) && !defined(_M_ARM64EC))

#include <emmintrin.h>

#define TTT__LANES 8
typedef __m128i ttt__lanes, ttt__wide_lanes;
#define LANES_LOAD(numbers) _mm_loadu_si128((const void *)(numbers))
#define LANES_STORE(numbers, a) _mm_storeu_si128((void *)(numbers), a)
#define LANES_OF _mm_set1_epi16
#define LANES_ADD _mm_add_epi16
#define LANES_SUBTRACT _mm_sub_epi16
#define LANES_MULTIPLY _mm_mullo_epi16
#define LANES_MAX _mm_max_epi16
#define LANES_MIN _mm_min_epi16
#define LANES_SHIFT_LEFT _mm_slli_epi16
#define LANES_SHIFT_RIGHT _mm_srai_epi16
#define LANES_PAIR(numbers) _mm_set1_epi32(ttt__pair_at(numbers))
#define WIDE_LANES_OF _mm_set1_epi32
#define WIDE_LANES_ADD_PRODUCTS(sums, a, b) _mm_add_epi32(sums, _mm_madd_epi16(a, b))
#define WIDE_LANES_NARROW(low, high, bits)                                                         \
    _mm_packs_epi32(_mm_srai_epi32(low, bits), _mm_srai_epi32(high, bits))

static inline int32_t ttt__sum_of_lanes(ttt__wide_lanes sums)
{
    sums = _mm_add_epi32(sums, _mm_shuffle_epi32(sums, 0x4E));
    return _mm_cvtsi128_si32(_mm_add_epi32(sums, _mm_shuffle_epi32(sums, 0xB1)));
}

#elif defined(__aarch64__) && defined(__ARM_NEON) && !defined(__ARM_BIG_ENDIAN)

#include <arm_neon.h>

#define TTT__LANES 8
typedef int16x8_t ttt__lanes;
typedef int32x4_t ttt__wide_lanes;
#define LANES_LOAD vld1q_s16
#define LANES_STORE vst1q_s16
#define LANES_OF vdupq_n_s16
/* GCC writes the signed forms as operators, whose overflow would be undefined. */
#define LANES_AS_UNSIGNED(operation, a, b)                                                         \
    vreinterpretq_s16_u16(operation(vreinterpretq_u16_s16(a), vreinterpretq_u16_s16(b)))
#define LANES_ADD(a, b) LANES_AS_UNSIGNED(vaddq_u16, a, b)
#define LANES_SUBTRACT(a, b) LANES_AS_UNSIGNED(vsubq_u16, a, b)
#define LANES_MULTIPLY(a, b) LANES_AS_UNSIGNED(vmulq_u16, a, b)
#define LANES_MAX vmaxq_s16
#define LANES_MIN vminq_s16
#define LANES_SHIFT_LEFT vshlq_n_s16
#define LANES_SHIFT_RIGHT vshrq_n_s16
#define LANES_PAIR(numbers) vreinterpretq_s16_s32(vdupq_n_s32(ttt__pair_at(numbers)))
#define WIDE_LANES_OF vdupq_n_s32
#define WIDE_LANES_ADD_PRODUCTS(sums, a, b)                                                        \
    vaddq_s32(sums, vpaddq_s32(vmull_s16(vget_low_s16(a), vget_low_s16(b)), vmull_high_s16(a, b)))
#define WIDE_LANES_NARROW(low, high, bits) vqshrn_high_n_s32(vqshrn_n_s32(low, bits), high, bits)

static inline int32_t ttt__sum_of_lanes(ttt__wide_lanes sums)
{
    return vaddvq_s32(sums);
}

#elif defined(__wasm_simd128__)

#include <wasm_simd128.h>

#define TTT__LANES 8
typedef v128_t ttt__lanes, ttt__wide_lanes;
#define LANES_LOAD wasm_v128_load
#define LANES_STORE wasm_v128_store
#define LANES_OF wasm_i16x8_splat
#define LANES_ADD wasm_i16x8_add
#define LANES_SUBTRACT wasm_i16x8_sub
#define LANES_MULTIPLY wasm_i16x8_mul
#define LANES_MAX wasm_i16x8_max
#define LANES_MIN wasm_i16x8_min
#define LANES_SHIFT_LEFT wasm_i16x8_shl
#define LANES_SHIFT_RIGHT wasm_i16x8_shr
#define LANES_PAIR(numbers) wasm_i32x4_splat(ttt__pair_at(numbers))
#define WIDE_LANES_OF wasm_i32x4_splat
#define WIDE_LANES_ADD_PRODUCTS(sums, a, b) wasm_i32x4_add(sums, wasm_i32x4_dot_i16x8(a, b))
#define WIDE_LANES_NARROW(low, high, bits)                                                         \
    wasm_i16x8_narrow_i32x4(wasm_i32x4_shr(low, bits), wasm_i32x4_shr(high, bits))

static inline int32_t ttt__sum_of_lanes(ttt__wide_lanes sums)
{
    sums = wasm_i32x4_add(sums, wasm_i32x4_shuffle(sums, sums, 2, 3, 0, 1));
    return wasm_i32x4_extract_lane(wasm_i32x4_add(sums, wasm_i32x4_shuffle(sums, sums, 1, 0, 3, 2)),
                                   0);
}

#endif
#endif

#endif
