/* What the front end keeps in sideways RAM for the replay: docs/replay.md. */
#ifndef REWIND_H
#define REWIND_H

#include <stdint.h>

/* `replay` can be reached between these two, where nothing may call the operating system. */
void open_bank(void);
void close_bank(void);

/* Before an outing: tells the engine which banks it may record in. */
void find_tape(void);

/* After an outing. A race's results and kept.state are set aside. After the replay the state is put
 * back, so that the same results can be taken again in the same way. */
void keep_or_rewind_state(void);

/* From `replay`, but for the sound key's switch. */
void fetch_outing(const void *from, uint16_t bytes);

#endif
