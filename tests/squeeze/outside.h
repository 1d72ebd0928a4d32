/* What outside.s offers the random programs. */
#ifndef OUTSIDE_H
#define OUTSIDE_H

#include <stdint.h>

extern uint8_t shared;
uint8_t twice(uint8_t value);
uint16_t sum(uint8_t first, uint16_t second);
extern uint8_t operand;
#pragma zpsym("operand")
uint16_t blend_of(uint16_t value);
#define blend(value, other) (operand = (other), blend_of(value))
void call_back(void);
void call(void (*function)(void));
void report(uint16_t hash);

#endif
