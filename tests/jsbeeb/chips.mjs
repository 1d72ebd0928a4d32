// Holds the engine's use of the sound chip, keyboard and joystick converter to the real chips' timing,
// which both emulators would forgive.

const LATCH = 0xfe40;
const BUS_DIRECTION = 0xfe43;
const BUS = [0xfe41, 0xfe4f];
const CONVERTERS = [0xfec0, 0xfe18]; // on a Model B and a Master
const [SOUND_BIT, KEYBOARD_BIT] = [0, 3]; // of the latch; each is active when low

// In 2 MHz cycles.
const SOUND_STROBE = 16; // the SN76489 takes 32 of its 4 MHz clocks to read a byte
const KEY_SETTLING = 4; // a store and then a load, as in the OS
const CONVERSION = { 8: 8000, 10: 20000 }; // by bits

// Returns counts of each chip's accesses, and the first fault for each.
export function watchChips(beeb) {
    const seen = { sound: 0, keyboard: 0, converter: 0, faults: {} };
    let strobeFrom, direction, busWritten, converted;
    let keyboardOn = false;

    function demand(chip, holds, fault) {
        if (!holds) seen.faults[chip] ??= `${fault}, near ${beeb.cpu.pc.toString(16)}`;
    }

    function latch(bit, active) {
        if (bit === KEYBOARD_BIT) {
            keyboardOn = active;
        } else if (bit === SOUND_BIT && active) {
            strobeFrom = beeb.cycles;
            demand("sound", direction === 0xff, "the bus is not driven");
        } else if (bit === SOUND_BIT && strobeFrom) {
            demand("sound", beeb.cycles - strobeFrom >= SOUND_STROBE, "the strobe is too short");
            strobeFrom = undefined;
            seen.sound++;
        }
        demand("sound", !(strobeFrom && keyboardOn), "the keyboard drives the bus too");
    }

    beeb.onWrite((where, value) => {
        if (where < 0xfe00) return;
        if (where === LATCH) {
            latch(value & 7, !(value & 8));
        } else if (where === BUS_DIRECTION || BUS.includes(where)) {
            demand("sound", !strobeFrom, "the bus changes under the strobe");
            busWritten = beeb.cycles;
            if (where === BUS_DIRECTION) direction = value;
        } else if (CONVERTERS.includes(where)) {
            converted = beeb.cycles + CONVERSION[value & 8 ? 10 : 8];
        }
    });

    beeb.onRead((where) => {
        if (where < 0xfe00) return;
        if (BUS.includes(where)) {
            demand("keyboard", keyboardOn && direction === 0x7f, "the keyboard is not addressed");
            demand("keyboard", beeb.cycles - busWritten >= KEY_SETTLING, "the key is read too soon");
            seen.keyboard++;
        } else if (CONVERTERS.includes(where - 1)) {
            demand("converter", beeb.cycles >= converted, "the result is read during a conversion");
            seen.converter++;
        }
    });
    return seen;
}
