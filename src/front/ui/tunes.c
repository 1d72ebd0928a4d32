#include "tunes.h"

#include "sound.h"

enum note {
    C3 = PITCH(-12),
    D3 = PITCH(-10),
    F3 = PITCH(-7),
    G3 = PITCH(-5),
    A3 = PITCH(-3),
    F4 = PITCH(5),
    G4 = PITCH(7),
    A4 = PITCH(9),
    B4 = PITCH(11),
    C5 = PITCH(12),
    D5 = PITCH(14),
    E5 = PITCH(16),
    F5 = PITCH(17),
    G5 = PITCH(19),
    A5 = PITCH(21),
    B5 = PITCH(23),
    C6 = PITCH(24)
};

void play_title_tune(void)
{
    // clang-format off
    static const uint8_t tune[] = {
        BASS(A3), LONG(A4), REST, C5, E5, LONG(A5), REST, G5, E5,
        BASS(D3), LONG(F5), REST, E5, D5, F5, D5, E5, C5,
        BASS(F3), LONG(F4), REST, A4, C5, LONG(F5), REST, E5, C5,
        BASS(G3), LONG(D5), REST, B4, G4, B4, C5, D5, E5,
        BASS(A3), LONG(A4), REST, C5, E5, LONG(A5), REST, G5, E5,
        BASS(C3), LONG(G5), REST, A5, B5, LONG(C6), REST, B5, G5,
        BASS(F3), A5, F5, C5, F5, BASS(G3), B5, G5, D5, G5,
        BASS(A3), LONG(A5), REST, E5, G5, LONG(A5), TUNE_END};
    // clang-format on

    tune_start(tune, 8);
}

void play_fanfare(void)
{
    // clang-format off
    static const uint8_t tune[] = {
        BASS(C3), C5, E5, D5, LONG(G5), REST, REST,
        BASS(F3), F5, A5, G5, BASS(G3), LONG(B5), REST, G5,
        BASS(C3), LONG(C6), REST, REST, C6, REST, C6, LONG(C6), TUNE_END};
    // clang-format on

    tune_start(tune, 6);
}
