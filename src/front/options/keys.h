/* Redefining the driving keys. */
#ifndef KEYS_H
#define KEYS_H

void define_keys(void);

#endif
