// Compares every field that jsbeeb displays with what it should be. Unlike MAME, jsbeeb draws as the
// beam moves, so a late palette change or a write to the displayed buffer shows here as on a monitor.
import { address, FRAME_WIDTH } from "./beeb.mjs";

const [BLACK, RED, GREEN, YELLOW, BLUE, WHITE] = [0x000000, 0x0000ff, 0x00ff00, 0x00ffff, 0xff0000, 0xffffff];
const COLOURS = [BLACK, RED, WHITE]; // the fourth is blue, then green, then yellow

const WIDTH = 160;
const HEIGHT = 256;
const VIEW_TOP = 104;
const DASHBOARD_TOP = 160;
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

    beeb.onWrite((where, value) => {
        if (where === CRTC_VALUE) shownAt = address("__VIEW_A_START__") + (value & SECOND_VIEW_BIT ? VIEW_DISTANCE : 0);
        if (where >= dashboard && where < dashboard + dashboardBytes) redrawn[where - dashboard] = 1;
    });
    beeb.onPicture(() => {
        view = beeb.read(shownAt, address("__VIEW_A_SIZE__"));
        horizon = undefined;
    });
    beeb.onExecute("mode_start", () => ([running, view] = [true, undefined]));
    beeb.onExecute("video_stop", () => (running = false));

    function fault(kind, x, y) {
        seen.faults[kind] ??= `in field ${seen.fields}, at pixel ${x} of line ${y}`;
    }

    function look(frame) {
        // The same place in every field, so a picture that jumps is a fault too.
        corner ??= frame.findIndex((pixel) => (pixel & 0xffffff) === BLUE);
        const colourAt = (x, y) => {
            const first = corner + y * PIXEL_HEIGHT * FRAME_WIDTH + x * PIXEL_WIDTH;
            return frame[first] === frame[first + PIXEL_WIDTH - 1] ? frame[first] & 0xffffff : undefined;
        };
        const panel = beeb.read(dashboard, dashboardBytes);
        let grassFrom = HEIGHT;

        for (let y = 0; y < HEIGHT; y++) {
            let fourth = y >= YELLOW_TOP ? YELLOW : y >= DASHBOARD_TOP || y > grassFrom ? GREEN : undefined;
            for (let x = 0; x < WIDTH; x++) {
                const colour = colourAt(x, y);
                if (y < VIEW_TOP || y >= BORDER_TOP) {
                    if (colour !== (y < VIEW_TOP ? BLUE : BLACK)) fault("hidden", x, y);
                    continue;
                }
                const inView = y < DASHBOARD_TOP;
                const offset = offsetOf(x, y - (inView ? VIEW_TOP : DASHBOARD_TOP));
                if (!inView && redrawn[offset]) continue;
                const logical = logicalColour((inView ? view : panel)[offset], x);
                if (logical < COLOURS.length) {
                    if (colour !== COLOURS[logical]) fault(inView ? "torn" : "split", x, y);
                    continue;
                }
                fourth ??= colour === GREEN ? GREEN : BLUE;
                if (fourth === GREEN && inView) grassFrom = Math.min(grassFrom, y);
                if (colour !== fourth) fault(COLOURS.includes(colour) && inView ? "torn" : "split", x, y);
            }
        }
        horizon ??= grassFrom;
        if (horizon !== grassFrom) fault("split", 0, grassFrom);
        seen.fields++;
    }

    beeb.onField((frame) => {
        if (running && view) look(frame);
        redrawn.fill(0);
    });
    return seen;
}
