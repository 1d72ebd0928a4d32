// Replays the recorded race from the host's trace, which tests/scenarios/recorded_race.lua holds MAME to.
import { readFileSync } from "node:fs";

import { address } from "./beeb.mjs";
import { layout } from "./machine.mjs";

const { OUTING_GEARING, OUTING_TO_BEAT, OUTING_USE_JOYSTICK, OUTING_VOLUME } = layout;
const INPUTS = ["aids", "input_keys", "input_stick_x", "input_stick_y"];

// Takes over the next outing. Returns its length in ticks, and later the first difference.
export function replayRecordedRace(beeb) {
    const lines = readFileSync("build/tests/recorded_race.trace", "latin1").trim().split("\n");
    const trace = { tick: [] };
    for (const [kind, ...words] of lines.map((line) => line.split(" "))) (trace[kind] ??= []).push(words);

    const outing = address("outing");
    const variables = trace.state[0].map((entry) => {
        const [label, size] = entry.split(":");
        return { label, size: Number(size), first: label === "results" ? outing + OUTING_TO_BEAT : address(label) };
    });
    const race = { ticks: trace.tick.length, tick: 0, over: false, difference: undefined };

    function compare(expected) {
        for (const { label, size, first } of variables) {
            if (beeb.read(first, size).toString("hex") !== expected.slice(0, 2 * size))
                race.difference ??= `${label} differs after ${race.tick} ticks`;
            expected = expected.slice(2 * size);
        }
    }

    beeb.onExecute("mode_start", () => {
        if (race.over) return;
        // From the volume to the gearing, the block stays this machine's own.
        const described = Buffer.from(trace.outing[0][0], "hex");
        beeb.write(outing, described.subarray(0, OUTING_VOLUME));
        beeb.write(outing + OUTING_GEARING, described.subarray(OUTING_GEARING));
        beeb.write(outing + OUTING_USE_JOYSTICK, [1]); // so that the converter is used too
        beeb.write(address("circuit"), Buffer.from(trace.circuit[0][0], "hex"));
    });
    beeb.onExecute("mode_tick", () => {
        if (race.over) return;
        const words = trace.tick[race.tick];
        if (!words) throw new Error("the race goes on after the host's has ended");
        compare(words[0]);
        INPUTS.forEach((label, i) => beeb.poke(label, Number(words[i + 1])));
        race.tick++;
    });
    beeb.onExecute("video_stop", () => {
        if (race.over) return;
        compare(trace.end[0][0]);
        race.over = true;
    });
    return race;
}
