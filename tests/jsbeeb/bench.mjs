// `make bench-jsbeeb`: the frame rates of tests/lib/laps.lua, where the 1 MHz bus slows the processor as
// on hardware. Usage: node tests/jsbeeb/bench.mjs b|bank|master [CIRCUIT_NUMBER]
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";

import { Beeb, CYCLES_PER_FIELD, CYCLES_PER_SECOND, print } from "./beeb.mjs";
import { layout } from "./machine.mjs";

const START_SECONDS = 4;
const chosen = process.argv[3];

// Makes a quick race into the one that laps.line_up starts, and has the same robot drive it.
function lineUp(beeb, circuit) {
    const NOVICE = 0;
    const grid = Array.from({ length: layout.CARS }, (_, place) => place);
    const choices = { RIVAL_CLASS: [NOVICE], LAPS: [3], SEED: [1, 0], PLAYER: [layout.CARS - 1], GRID: grid };
    let keys;
    let tick = 0;
    beeb.onExecute("mode_start", () => {
        for (const [member, bytes] of Object.entries(choices))
            beeb.write(layout.OUTING_START + layout[`OUTING_${member}`], bytes);
        beeb.write(layout.CIRCUIT_START, readFileSync(`build/circuits/C${circuit}`));
        const blocks = ["OUTING", "CIRCUIT"].map((name) =>
            beeb.read(layout[`${name}_START`], layout[`${name}_BYTES`]).toString("hex"),
        );
        keys = Buffer.from(execFileSync("build/tests/simulation_robot", blocks, { encoding: "latin1" }), "hex");
    });
    beeb.onExecute("mode_tick", () => beeb.poke("input_keys", keys[tick++]));
    beeb.press("RETURN");
    beeb.waitForText("Start race");
    beeb.press("RETURN");
}

async function measure(circuit) {
    const beeb = await Beeb.start();
    const shown = [];
    beeb.onPicture(() => shown.push(beeb.cycles));
    lineUp(beeb, circuit);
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
