/* Fixed-point helpers, in asm/maths/arithmetic.s. tests/models/arithmetic.c has them for the host.
 *
 * cc65 passes one argument in registers and any other on its slow stack, so the macros hand the
 * second over in zero page. Their first argument must therefore not use another of them, even by
 * way of a call. */
#ifndef ARITHMETIC_H
#define ARITHMETIC_H

#include "target.h"

/* Bytes of a 16-bit number, written in the form that cc65 compiles to a single load. */
#define HIGH_BYTE(word)        ((uint8_t)((uint16_t)(word) >> 8))
#define SIGNED_HIGH_BYTE(word) ((int8_t)HIGH_BYTE(word))

/* Two bytes as one word, which cc65 passes in registers. */
#define BYTE_PAIR(low, high) ((uint16_t)((uint8_t)(high) << 8 | (uint8_t)(low)))

/* The low byte of a word over 16, in half the time of cc65's shift. */
#define SIXTEENTHS(word) ((uint8_t)((uint8_t)(word) >> 4) | (uint8_t)(HIGH_BYTE(word) << 4))

/* A quick test of a signed word against plus and minus a multiple of 256. */
#define BEYOND(word, bound) ((uint8_t)(HIGH_BYTE(word) + (bound) / 256) >= 2 * ((bound) / 256))

extern uint8_t byte_operand;
IN_ZERO_PAGE("byte_operand")
extern int16_t word_operand;
IN_ZERO_PAGE("word_operand")

uint8_t byte_256ths_of(uint16_t value_and_factor);
int16_t mul_bytes_of(uint16_t value_and_factor);
int16_t mul_256ths_of(int16_t value);
int16_t mul_128ths_of(int16_t value);
int16_t limit_of(int16_t value);
int16_t limit_to_byte_of(int16_t value);

/* A byte times an unsigned byte, over 256, rounded down. */
#define byte_256ths(value, factor) byte_256ths_of(BYTE_PAIR(value, factor))

/* A signed byte times an unsigned one. */
#define mul_bytes(value, factor) mul_bytes_of(BYTE_PAIR(value, factor))

/* A signed word times an unsigned byte, over 256, to the nearest. */
#define mul_256ths(value, factor) (byte_operand = (factor), mul_256ths_of(value))

/* A signed word times -127 to 127, over 128, to the nearest. */
#define mul_128ths(value, factor) (byte_operand = (uint8_t)(factor), mul_128ths_of(value))

/* The nearest number to a signed word from -bound to bound. */
#define limit(value, bound) (word_operand = (bound), limit_of(value))

/* The same in less code, for a bound of up to 255. */
#define limit_to_byte(value, bound) (byte_operand = (bound), limit_to_byte_of(value))

#endif
