// Writes one of the two ROMs that jsbeeb holds as source code to standard output.
// Usage: node mame/derive-rom.mjs PACKAGE_FOLDER teletext|cmos
import { pathToFileURL } from "node:url";

const [folder, wanted] = process.argv.slice(2);
const source = (name) => import(pathToFileURL(`${folder}/src/${name}`));

// 96 glyphs of 10 rows, six pixels to a byte.
async function teletext() {
    const pixels = (await source("teletext_data.js")).makeChars();
    const rom = new Uint8Array(960).map((_, row) =>
        pixels.slice(row * 6, row * 6 + 6).reduce((bits, pixel) => (bits << 1) | pixel),
    );
    rom.set([0x04, 0x08], 0x2ec); // the real chip's "j" has another tail
    return rom;
}

// The Master's settings.
async function cmos() {
    const rom = new Uint8Array(64);
    rom.set((await source("cmos.js")).defaultCmos);
    return rom;
}

process.stdout.write(await { teletext, cmos }[wanted]());
