/* What an imported circuit is called. */
#ifndef NAME_H
#define NAME_H

/* Takes the first that says more than "Untitled Path" or "Lap 3" does: the line's name, the
 * document's or the file's. `name` has room for MAX_NAME_BYTES and a zero. */
void name_circuit(char *name, const char *line, const char *document, const char *path);

#endif
