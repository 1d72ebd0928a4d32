// `make bench-jsbeeb`: the frame rates of tests/lib/laps.lua, where the 1 MHz bus slows the processor as
// on hardware. Usage: node tests/jsbeeb/bench.mjs b|bank|master [CIRCUIT_NUMBER]
import { readFileSync } from "node:fs";

import { address, Beeb, CYCLES_PER_FIELD, CYCLES_PER_SECOND, print } from "./beeb.mjs";
import { lineUp } from "./line_up.mjs";
import { layout } from "./machine.mjs";

const START_SECONDS = 4;
const THING_DISTANCE = 18; // segments
const chosen = process.argv[3];

// As tests/lib/scenery.lua decides it.
function isAtFullDetail(beeb) {
    const scenery = beeb.read(layout.CIRCUIT_START + layout.CIRCUIT_SCENERY, layout.SCENERY_LOOK);
    const size = scenery[layout.SCENERY_CELL_SEGMENTS];
    const [lap, here] = ["lap_segments", "player_segment"].map((name) => beeb.read(address(name), 2).readUInt16LE());
    const things = scenery.subarray(layout.SCENERY_THINGS).subarray(0, scenery[layout.SCENERY_CELLS]);
    const isMissed = (thing, cell) => {
        const ahead = (cell * size + ((thing & layout.THING_OFFSET) * size) / 4 - here + lap) % lap;
        return thing & layout.THING_SHED && ahead >= 1 && ahead <= THING_DISTANCE;
    };
    return beeb.peek("detail") === 0 && !things.some(isMissed);
}

const percent = (list, test) => (100 * list.filter(test).length) / list.length;

async function measure(circuit) {
    const beeb = await Beeb.start();
    const shown = [];
    beeb.onPicture(() => shown.push(beeb.cycles));
    lineUp(beeb, circuit);
    beeb.waitFor("the green light", () => shown.length && beeb.peek("race_clock") > 0, 40);
    const green = beeb.cycles;
    const first = shown.length;
    const full = [];
    beeb.onExecute("picture_paint", () => full.push(isAtFullDetail(beeb)));
    beeb.waitFor("the end of the first lap", () => beeb.peek("race_lap") >= 2, 300);

    const lap = shown.slice(first);
    const fields = lap.map((cycle, n) => Math.round((cycle - shown[first + n - 1]) / CYCLES_PER_FIELD));
    return {
        fps_start: lap.filter((cycle) => cycle <= green + START_SECONDS * CYCLES_PER_SECOND).length / START_SECONDS,
        fps_lap: (lap.length * CYCLES_PER_SECOND) / (beeb.cycles - green),
        worst_frame_ms: (Math.max(...fields) * CYCLES_PER_FIELD * 1000) / CYCLES_PER_SECOND,
        percent_late: percent(fields, (count) => count > 2),
        percent_full_detail: percent(full, Boolean),
    };
}

const count = readFileSync("build/circuits/CARDS")[0];
const laps = [];
for (const circuit of chosen ? [chosen] : Array.from({ length: count }, (_, n) => n + 1)) {
    laps.push(await measure(circuit));
    for (const [figure, value] of Object.entries(laps.at(-1))) print(`circuit_${circuit}_${figure} ${value.toFixed(2)}`);
}
for (const [figure, worst] of Object.entries({ fps_start: Math.min, fps_lap: Math.min, worst_frame_ms: Math.max }))
    print(`${figure} ${worst(...laps.map((lap) => lap[figure])).toFixed(2)}`);
