#!/bin/sh
# The art converter: the bytes that it makes, and the files that it refuses.
. tests/check.sh

art=build/tests/art

# picture FILE HEADING LINE: writes a group of pictures that repeat LINE for a character row.
picture() {
    {
        echo "$2"
        for _ in 1 2 3 4 5 6 7 8; do echo "$3"; done
    } >"$scratch/$1"
}

says() {
    "$art" "$1" "$scratch/$2" | tr -d ' \n' | grep -qF -- "$3"
}

refuses() {
    picture bad.art "$3" "$4"
    check_refusal "art refuses $1" "bad.art:$2" "$art" inc "$scratch/bad.art"
}

# shellcheck disable=SC2016 # the dollars are ca65's
{
    picture two.art "pictures 2 one two" ".r#y.r#y y..."
    check "art packs four colours into MODE 5 bytes" says inc two.art 'tiles:.byte$35,$35,$35,$35,$35,$35,$35,$35,$88,$88'
    check "art stores a repeated tile once" says inc two.art 'strips:.byte$00,$80,$81tiles'
    check "art names each picture by its strip" says names two.art 'ART_ONE=0ART_TWO=2'
    printf 'pictures 0 a b\n#... ###.\n' >"$scratch/font.art"
    for _ in 1 2 3 4 5 6 7; do echo ".... ...."; done >>"$scratch/font.art"
    check "art packs two characters into a byte" says font font.art '.byte$3C,$00,$00,$00,$00,$00'
    check_refusal "art refuses a character that is too big" "one: characters" "$art" font "$scratch/two.art"
}

"$art" inc assets/art/dashboard.art assets/art/pictures.art >"$scratch/clean.inc"
{
    printf '\357\273\277'
    cat assets/art/dashboard.art assets/art/pictures.art | tr 'a-z ' 'A-Z\t' | sed 's/$/ \r\n\r/'
} >"$scratch/saved.art"
"$art" inc "$scratch/saved.art" >"$scratch/saved.inc"
check "art reads CRLF, tabs, capitals and blank lines" cmp "$scratch/clean.inc" "$scratch/saved.inc"

refuses "green where the palette has none" "2: green cannot" "pictures 1 a" "g..."
refuses "yellow where the palette has none" "2: yellow cannot" "pictures 1 a" "y..."
refuses "colour on the last two lines" "8: only black" "pictures 5 a" "r..."
refuses "an unknown colour" "2: 'b' is not a colour" "pictures 0 a" "b..."
refuses "part of a cell" "2: a is 3 pixels wide" "pictures 0 a" "..."
refuses "a missing picture" "2: the line needs" "pictures 0 a b" "...."
refuses "a name used twice" "9: there are two" "pictures 0 a a" ".... ...."
refuses "a row off the dashboard" "1: pictures needs a row" "pictures 6 a" "...."
refuses "a short backdrop" "9: the backdrop has 8 lines" "backdrop" "$(printf '%160s' '' | tr ' ' .)"
refuses "an endless line" "2: the line is longer" "pictures 0 a" "$(printf '%999s' '' | tr ' ' .)"
