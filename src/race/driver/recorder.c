/* The 32K edition records nothing, and the optimiser leaves nothing of these. The bank edition's
 * are in src/bank/driver. */
#include "recorder.h"

void recorder_start(void)
{
}

void recorder_tick(void)
{
}

void recorder_stop(void)
{
}
