/* What the players have won. */
#ifndef RECORDS_H
#define RECORDS_H

#include "front/storage/kept.h"

void show_records(void);
void show_titles(const struct champion *champion, uint8_t count);

#endif
