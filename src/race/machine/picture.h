/* The 3D picture, in two steps so that the joystick can be read between them. In
 * asm/paint/picture.s. */
#ifndef PICTURE_H
#define PICTURE_H

/* Works out where the road and the objects fall on the screen. */
void picture_project(void);

/* Paints the free buffer, and asks for it to be shown. */
void picture_paint(void);

#endif
