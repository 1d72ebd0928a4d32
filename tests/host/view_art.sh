#!/bin/sh
# The converter of the view's art: what it makes of good text, and how it refuses bad.
. tests/check.sh

# makes LINE_OF_OUTPUT LINE...
makes() {
    wanted=$1
    shift
    printf '%s\n' "$@" >"$scratch/a.art"
    build/tests/view_art inc "$scratch/a.art" | grep -qxF -- "$wanted"
}

# refuses NAME MESSAGE LINE...
refuses() {
    name=$1
    message=$2
    shift 2
    printf '%s\n' "$@" >"$scratch/a.art"
    check_refusal "it refuses $name" "a.art:$message" build/tests/view_art c "$scratch/a.art"
}

check "a rectangle becomes top, bottom, ink, right and left" \
    makes "bytes_of_A: .byte 0, 7, 12, 1, 5, 3, 130" "shape a" "from 0" "red -2 3 1 12"
check "twice adds the mirror image" makes "bytes_of_A: .byte 0, 12, 1, 0, 6, 3, 2, 1, 0, 6, 130, 131" \
    "shape a" "from 0" "white 2 3 0 1 twice"
check "a shape can mirror another" makes "bytes_of_B: .byte 0, 7, 1, 0, 69, 130, 131" \
    "shape a" "from 0" "red 2 3 0 1 joined" "shape b mirrors a"
check "capitals, blank lines, comments and CRLF change nothing" \
    makes "bytes_of_A: .byte 0, 7, 12, 1, 5, 3, 130" \
    "$(printf 'SHAPE A\r')" "" "$(printf '\tFrom 0 ; all sizes\r')" "$(printf 'Red -2 3 1 12\r')"
check "a sprite is stored at each place in a byte" \
    makes "sprite_red: .byte 8, 0, 4, 0, 2, 0, 1, 0" "sprite 2 3" "p. body"

refuses "an unknown ink" "3: mauve is not an ink" "shape a" "from 0" "mauve 0 0 0 0"
refuses "a step that does not exist" "3: above 8 there are only even" "shape a" "from 0" "red 0 9 0 0"
refuses "sides in the wrong order" "3: give a rectangle's left" "shape a" "from 0" "red 2 1 0 0"
refuses "a shape with no smallest version" "3: a needs a last version" "shape a" "from 4" "red 0 0 0 0"
refuses "versions out of order" "4: expected a number from 0 to 3" "shape a" "from 4" "red 0 0 0 0" "from 4"
refuses "a version with nothing in it" "3: the version above" "shape a" "from 4" "from 0"
refuses "two shapes of one name" "4: there are two shapes" "shape a" "from 0" "red 0 0 0 0" "shape a"
refuses "a row of the wrong width" "2: expected a row of 3" "sprite 3 3" "pp body"
refuses "an unknown colour" "2: expected black, red" "look a" "sky blue grey white"

sed '/^[.k]\{192\}$/s/^./g/' assets/art/looks/moor.art >"$scratch/moor.art"
check_refusal "it refuses a skyline with both black and green" "can have k or g" \
    build/tests/view_art c "$scratch/moor.art"

vistas() {
    build/tests/view_art vistas "$scratch/vistas" assets/art/looks/moor.art
}
skyline_is_vista() {
    vistas | grep -qx '.byte 0, 128, 0'
}

mkdir "$scratch/vistas"
check "a look with no vista has its skyline for one" skyline_is_vista
sed '$s/^./g/' assets/art/vistas/moor.art >"$scratch/vistas/moor.art"
check_refusal "it refuses a vista in the sky's own colour" "'g' cannot be shown here" vistas
sed '$p' assets/art/vistas/moor.art >"$scratch/vistas/moor.art"
check_refusal "it refuses a vista that is too tall" "ends after 16 rows" vistas
