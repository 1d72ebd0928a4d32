/* Every sign beside the road and on the dashboard, to be read at leisure. */
#ifndef GUIDE_H
#define GUIDE_H

void show_guide(void);

#endif
