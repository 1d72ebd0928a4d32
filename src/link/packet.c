#include "packet.h"

#include "serial.h"

#define FRAME_END 0xA5 /* neither is a common speed, yaw or time */
#define ESCAPE    0xA6
#define ESCAPED   0x20 /* is flipped in the byte that follows ESCAPE */

/* These two are macros because a call for each byte would cost a picture a thousand cycles. */
#define IS_SPECIAL(byte) ((uint8_t)(byte - FRAME_END) <= ESCAPE - FRAME_END)
#define ADD_TO_CRC(high, low, byte)                                                                \
    do {                                                                                           \
        entry = byte ^ high;                                                                       \
        high = crc_table_high[entry] ^ low;                                                        \
        low = crc_table_low[entry];                                                                \
    } while (0)

uint8_t packet[LONGEST_PACKET + PACKET_CRC_BYTES];

static uint8_t taken;    /* follows serial_in_next */
static uint8_t gathered; /* one more than `packet` holds means too many */
static uint8_t flip;
static uint8_t heard_high; /* the CRC of what is gathered */
static uint8_t heard_low;
static uint8_t filled;

static void begin_frame(void)
{
    gathered = flip = 0;
    heard_high = heard_low = 0xFF;
}

void packet_start(void)
{
    taken = serial_in_next;
    begin_frame();
}

/* The CRC of a packet that ends in its own is 0. */
static uint8_t end_frame(void)
{
    uint8_t length = gathered - PACKET_CRC_BYTES;

    if (length > LONGEST_PACKET || heard_high || heard_low)
        length = 0;
    begin_frame();
    return length;
}

uint8_t packet_receive(void)
{
    uint8_t byte, entry;

    while (taken != serial_in_next) {
        byte = serial_in[taken];
        taken = (uint8_t)(taken - 1) & (SERIAL_IN_BYTES - 1);
        if (byte == FRAME_END) {
            byte = end_frame();
            if (byte)
                return byte;
        } else if (byte == ESCAPE) {
            flip = ESCAPED;
        } else if (gathered < sizeof packet) {
            byte ^= flip;
            packet[gathered] = byte;
            ++gathered;
            ADD_TO_CRC(heard_high, heard_low, byte);
            flip = 0;
        } else {
            gathered = sizeof packet + 1;
        }
    }
    return 0;
}

static void put(uint8_t byte)
{
    if (IS_SPECIAL(byte)) {
        serial_out[filled] = ESCAPE;
        ++filled;
        byte ^= ESCAPED;
    }
    serial_out[filled] = byte;
    ++filled;
}

uint8_t packet_send(const void *bytes, uint8_t length)
{
    uint8_t index, byte, entry, high = 0xFF, low = 0xFF;

    if (serial_out_next != serial_out_end)
        return 0;
    serial_out_end = 0;
    serial_out_next = filled = 0;
    for (index = 0; index != length; ++index) {
        byte = ((const uint8_t *)bytes)[index];
        ADD_TO_CRC(high, low, byte);
        if (IS_SPECIAL(byte)) {
            put(byte);
        } else {
            serial_out[filled] = byte;
            ++filled;
        }
    }
    put(high);
    put(low);
    serial_out[filled] = FRAME_END;
    serial_out_end = filled + 1;
    return 1;
}
