/* The few things that differ between cc65 and the host compiler, which builds the same C for
 * tests. */
#ifndef TARGET_H
#define TARGET_H

#include <stdint.h>

#ifdef __CC65__
#define PRAGMA(text) _Pragma(#text)
#else
#define PRAGMA(text)
#endif

/* Follows the extern declaration of a zero-page variable, so that cc65 uses short addresses. */
#define IN_ZERO_PAGE(name) PRAGMA(zpsym(name))

// clang-format off
/* Variables defined between these two live in zero page. */
#define BEGIN_ZERO_PAGE PRAGMA(bss-name(push, "ZEROPAGE"))
#define END_ZERO_PAGE   PRAGMA(bss-name(pop))

/* Variables between these are in one of the front end's overlays: not cleared, and lost with it. */
#define BEGIN_OVERLAY_BSS(segment) PRAGMA(bss-name(push, segment))
#define END_OVERLAY_BSS            PRAGMA(bss-name(pop))

/* The page that holds most of the ring of segments. */
#define BEGIN_RING PRAGMA(bss-name(push, "RING"))
#define END_RING   PRAGMA(bss-name(pop))

/* Variables too big for their usual place, which are not cleared. Not for the core or traffic. */
#define BEGIN_BUFFERS PRAGMA(bss-name(push, "BUFFERS"))
#define END_BUFFERS   PRAGMA(bss-name(pop))

/* Code and constants between these two run once, from memory that the first picture overwrites. */
#define BEGIN_ONCE PRAGMA(code-name(push, "ONCE")) PRAGMA(rodata-name(push, "ONCE_DATA"))
#define END_ONCE   PRAGMA(code-name(pop)) PRAGMA(rodata-name(pop))
// clang-format on

#endif
