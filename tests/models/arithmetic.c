/* The host's model of asm/maths/arithmetic.s. */
#include "race/maths/arithmetic.h"

uint8_t byte_operand;
int16_t word_operand;

uint8_t byte_256ths_of(uint16_t value_and_factor)
{
    return (uint8_t)((uint8_t)value_and_factor * HIGH_BYTE(value_and_factor) >> 8);
}

int16_t mul_bytes_of(uint16_t value_and_factor)
{
    return (int16_t)((int8_t)value_and_factor * HIGH_BYTE(value_and_factor));
}

int16_t mul_256ths_of(int16_t value)
{
    return (int16_t)((value * byte_operand + 128) >> 8);
}

int16_t mul_128ths_of(int16_t value)
{
    return (int16_t)((value * (int8_t)byte_operand + 64) >> 7);
}

int16_t limit_of(int16_t value)
{
    if (value > word_operand)
        return word_operand;
    return value < -word_operand ? (int16_t)-word_operand : value;
}

int16_t limit_to_byte_of(int16_t value)
{
    word_operand = byte_operand;
    return limit_of(value);
}
