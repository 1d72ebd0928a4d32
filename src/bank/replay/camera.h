/* The replay's three views of the car that it follows. */
#ifndef CAMERA_H
#define CAMERA_H

/* The next picture does not follow on from the last. */
void camera_cut(void);

/* In place of picture_project, while the race is set aside. */
void camera_project(void);

#endif
