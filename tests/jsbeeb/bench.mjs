// `make bench-jsbeeb`: the frame rates of tests/lib/laps.lua, where the 1 MHz bus slows the processor as
// on hardware. Usage: node tests/jsbeeb/bench.mjs b|master [CIRCUIT_NUMBER]
import { readFileSync } from "node:fs";

import { address, Beeb, CYCLES_PER_FIELD, CYCLES_PER_SECOND, print } from "./beeb.mjs";

const START_SECONDS = 4;
const [model, chosen] = process.argv.slice(2);

// The title's demonstration, with this circuit in place of the first.
async function measure(circuit) {
    const beeb = await Beeb.start(model);
    const shown = [];
    beeb.onExecute("race_start", () => beeb.write(address("circuit"), readFileSync(`build/circuits/C${circuit}`)));
    beeb.onPicture(() => shown.push(beeb.cycles));
    beeb.waitFor("the green light", () => shown.length && beeb.peek("race_clock") > 0, 40);
    const green = beeb.cycles;
    const first = shown.length;
    beeb.waitFor("the end of the first lap", () => beeb.peek("race_lap") >= 2, 300);

    const lap = shown.slice(first);
    const fields = lap.map((cycle, n) => Math.round((cycle - shown[first + n - 1]) / CYCLES_PER_FIELD));
    return {
        fps_start: lap.filter((cycle) => cycle <= green + START_SECONDS * CYCLES_PER_SECOND).length / START_SECONDS,
        fps_lap: (lap.length * CYCLES_PER_SECOND) / (beeb.cycles - green),
        worst_frame_ms: (Math.max(...fields) * CYCLES_PER_FIELD * 1000) / CYCLES_PER_SECOND,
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
