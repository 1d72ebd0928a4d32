/* The lap records. */
#ifndef RECORDS_H
#define RECORDS_H

void show_records(void);

#endif
