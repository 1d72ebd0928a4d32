/* Acorn DFS disc images (.ssd): one side, ten sectors a track, and a catalogue in the first two. */
#ifndef DFS_H
#define DFS_H

#include "disc.h"

#define DFS_TRACK_SECTORS 10

extern const struct format dfs;

#endif
