// Compares every field that jsbeeb displays with what it should be. Unlike MAME, jsbeeb draws as the
// beam moves, so a late palette change or a write to the displayed buffer shows here as on a monitor.
import { address, FRAME_WIDTH } from "./beeb.mjs";
import { layout } from "./machine.mjs";

// The BBC's eight colours, as jsbeeb's frame holds them.
const SHOWN = [0x000000, 0x0000ff, 0x00ff00, 0x00ffff, 0xff0000, 0xff00ff, 0xffff00, 0xffffff];
const [BLACK, RED, GREEN, YELLOW, WHITE] = [0, 1, 2, 3, 7].map((number) => SHOWN[number]);
const LOOK = layout.CIRCUIT_START + layout.CIRCUIT_SCENERY + layout.SCENERY_LOOK;

const WIDTH = 160;
const HEIGHT = 256;
const DASHBOARD_TOP = 160;
const VIEW_TOP = DASHBOARD_TOP - layout.VIEW_LINES;
const YELLOW_TOP = 170;
const BORDER_TOP = 208;
const ROW_BYTES = 320;
const [PIXEL_WIDTH, PIXEL_HEIGHT] = [4, 2]; // in jsbeeb's frame

const CRTC_VALUE = 0xfe01;
const SECOND_VIEW_BIT = 0x04;
const VIEW_DISTANCE = 0x2000;

const offsetOf = (x, line) => (line >> 3) * ROW_BYTES + (x >> 2) * 8 + (line & 7);

function logicalColour(byte, x) {
    const bits = byte << (x & 3);
    return ((bits >> 6) & 2) | ((bits >> 3) & 1);
}

// Returns counts of the fields looked at, and the first fault of each kind.
export function watchDisplay(beeb) {
    const seen = { fields: 0, faults: {} };
    const dashboard = address("__DASH_START__");
    const dashboardBytes = address("__DASH_SIZE__");
    const redrawn = new Uint8Array(dashboardBytes);
    let running, shownAt, view, horizon, corner;
    const horizons = []; // of the pictures that are painted, and not yet shown

    beeb.onWrite((where, value) => {
        if (where === CRTC_VALUE) shownAt = address("__VIEW_A_START__") + (value & SECOND_VIEW_BIT ? VIEW_DISTANCE : 0);
        if (where >= dashboard && where < dashboard + dashboardBytes) redrawn[where - dashboard] = 1;
    });
    beeb.onPicture(() => {
        view = beeb.read(shownAt, address("__VIEW_A_SIZE__"));
        horizon = horizons.shift();
    });
    beeb.onExecute("picture_paint", () => horizons.push((beeb.peek("ground_top") >> 2) + layout.VIEW_LINES - layout.GROUND_LINES));
    beeb.onExecute("mode_start", () => ([running, view, horizons.length] = [true, undefined, 0]));
    beeb.onExecute("video_stop", () => (running = false));

    function fault(kind, x, y) {
        seen.faults[kind] ??= `in field ${seen.fields}, at pixel ${x} of line ${y}`;
    }

    // The four colours that a line should have. The sky's lower bands are each 3/8 of its height.
    function paletteOf(y) {
        const look = beeb.read(LOOK, layout.LOOK_GROUND_INKS);
        const sky = (band) => SHOWN[look[layout.LOOK_SKY_COLOURS + band]];
        if (y <= VIEW_TOP) return Array(4).fill(sky(0));
        if (y >= BORDER_TOP) return Array(4).fill(BLACK);
        if (y > DASHBOARD_TOP) return [BLACK, RED, WHITE, y >= YELLOW_TOP ? YELLOW : GREEN];
        const palette = [BLACK, RED, WHITE, SHOWN[look[layout.LOOK_GROUND_COLOUR]]];
        const above = VIEW_TOP + horizon - y;
        const band = (horizon + (horizon >> 1) + (horizon & 1)) >> 2;
        if (above > 0) palette[look[layout.LOOK_SKY_INK] & 3] = sky(above > 2 * band ? 0 : above > band ? 1 : 2);
        return palette;
    }

    function look(frame) {
        // The same place in every field, so a picture that jumps is a fault too.
        corner ??= frame.findIndex((pixel) => (pixel & 0xffffff) !== BLACK);
        const colourAt = (x, y) => {
            const first = corner + y * PIXEL_HEIGHT * FRAME_WIDTH + x * PIXEL_WIDTH;
            return frame[first] === frame[first + PIXEL_WIDTH - 1] ? frame[first] & 0xffffff : undefined;
        };
        const panel = beeb.read(dashboard, dashboardBytes);

        for (let y = 0; y < HEIGHT; y++) {
            const palette = paletteOf(y);
            const neighbours = [...paletteOf(y - 1), ...paletteOf(y + 1)].filter((shown) => !palette.includes(shown));
            const inView = y < DASHBOARD_TOP;
            for (let x = 0; x < WIDTH; x++) {
                const colour = colourAt(x, y);
                if (y < VIEW_TOP || y >= BORDER_TOP) {
                    if (colour !== palette[0]) fault("hidden", x, y);
                    continue;
                }
                const offset = offsetOf(x, y - (inView ? VIEW_TOP : DASHBOARD_TOP));
                if (!inView && redrawn[offset]) continue;
                if (colour !== palette[logicalColour((inView ? view : panel)[offset], x)])
                    fault(inView && !neighbours.includes(colour) ? "torn" : "split", x, y);
            }
        }
        seen.fields++;
    }

    beeb.onField((frame) => {
        if (running && view) look(frame);
        redrawn.fill(0);
    });
    return seen;
}
