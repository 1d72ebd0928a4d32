/* The key to the dashboard's signs, on the page that shows while an outing loads. */
#ifndef SIGNS_H
#define SIGNS_H

/* Those that the outing can show. */
void show_signs(void);

#endif
