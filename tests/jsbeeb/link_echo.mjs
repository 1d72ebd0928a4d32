// The link engine races its own echo, with the timers and slow bus as jsbeeb has them.
// Usage: node tests/jsbeeb/link_echo.mjs b
import { readFileSync } from "node:fs";

import { Beeb, print } from "./beeb.mjs";
import { watchDisplay } from "./display.mjs";
import { layout } from "./machine.mjs";

const { MODE_LINK, OUTING_MODE, OUTING_PLAYER, OUTING_START } = layout;
const LAUNCH = parseInt(readFileSync("build/front.lbl", "latin1").match(/^al (\w+) \._launch$/m)[1], 16);
const RACING_SECONDS = 5;

function check(name, fault) {
    print(fault ? `FAIL ${name}: ${fault}` : `ok ${name}`);
    if (fault) process.exitCode = 1;
}

const beeb = await Beeb.start();
const display = watchDisplay(beeb);
const lead = [];
beeb.cpu.acia.setRs423Handler({ onTransmit: (byte) => lead.push(byte), tryReceive: () => lead.shift() ?? -1 });

// The lobby would take no echo for a partner, so a quick race stands in for it.
beeb.cpu.debugInstruction.add((pc) => {
    if (pc !== LAUNCH || beeb.inEngine) return;
    beeb.write(OUTING_START + OUTING_MODE, [MODE_LINK]);
    beeb.write(OUTING_START + OUTING_PLAYER, [0]);
});
// jsbeeb reads the rate's bits in the opposite order to MAME, and so would receive at 1200.
beeb.onExecute("mode_start", () => beeb.cpu.acia.setSerialReceive(9600));
beeb.onExecute("meet_guest", () => beeb.poke("ghost_car", 1)); // or the echo would be in the way
beeb.press("RETURN");
beeb.waitForText("Start race");
beeb.press("RETURN");
beeb.waitFor("the engine", () => beeb.inEngine);
beeb.hold("K");
beeb.waitFor("the first red light", () => beeb.peek("race_lights") === 1);
beeb.waitFor("the car to pull away", () => beeb.peek("player_speed") > 0, 8);

let ticks = 0;
beeb.onExecute("mode_tick", () => ticks++);
beeb.run(RACING_SECONDS);
check("reports come through, and the race never stops", ticks < 25 * RACING_SECONDS - 2 && `${ticks} ticks`);
check(`the polls leave the splits clean in ${display.fields} fields`, display.faults.split || display.faults.hidden);
