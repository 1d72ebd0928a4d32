import { execFileSync } from "node:child_process";

import { layout } from "./machine.mjs";

// Makes a quick race into the one that laps.line_up starts, and has the same robot drive it.
export function lineUp(beeb, circuit) {
    const NOVICE = 0;
    const grid = Array.from({ length: layout.CARS }, (_, place) => place);
    const choices = { RIVAL_CLASS: [NOVICE], LAPS: [3], SEED: [1, 0], PLAYER: [layout.CARS - 1], GRID: grid };
    let keys;
    let tick = 0;
    beeb.onExecute("mode_start", () => {
        for (const [member, bytes] of Object.entries(choices))
            beeb.write(layout.OUTING_START + layout[`OUTING_${member}`], bytes);
        const blocks = ["OUTING", "CIRCUIT"].map((name) =>
            beeb.read(layout[`${name}_START`], layout[`${name}_BYTES`]).toString("hex"),
        );
        keys = Buffer.from(execFileSync("build/tests/simulation_robot", blocks, { encoding: "latin1" }), "hex");
    });
    beeb.onExecute("mode_tick", () => beeb.poke("input_keys", keys[tick++]));
    for (const key of ["RETURN", "DOWN", ...Array(circuit - 1).fill("RIGHT"), "UP"]) {
        beeb.press(key);
        beeb.waitForText("Start race");
    }
    beeb.press("RETURN");
}
