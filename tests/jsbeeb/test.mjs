// The game in a second emulator. Usage: node tests/jsbeeb/test.mjs b|bank|master
import { Beeb, print } from "./beeb.mjs";
import { watchChips } from "./chips.mjs";
import { watchDisplay } from "./display.mjs";
import { replayRecordedRace } from "./replay.mjs";

const model = process.argv[2];
const TICKS_A_SECOND = 25;
const LEAST_SEEN = 1000;

function check(name, fault) {
    print(fault ? `FAIL ${model}: ${name}: ${fault}` : `ok ${model}: ${name}`);
    if (fault) process.exitCode = 1;
}

const tooFew = (count) => count < LEAST_SEEN && `only ${count} were seen`;

const beeb = await Beeb.start();
const display = watchDisplay(beeb);
const chips = watchChips(beeb);
const race = replayRecordedRace(beeb);

beeb.press("RETURN");
beeb.waitForText("Start race");
beeb.press("RETURN");
beeb.waitFor("the recorded race to end", () => race.over, race.ticks / TICKS_A_SECOND + 30);
check("the recorded race is the same at every tick, and in its results", race.difference);
beeb.waitForText("Race result");

do {
    beeb.press("ESCAPE");
    beeb.waitForText("ESC");
} while (!beeb.shows("Options") && beeb.cycles < 1e9);
beeb.waitFor("the demonstration", () => beeb.inEngine);
const demoBegan = display.fields;
beeb.waitFor("3 s of it", () => !beeb.inEngine || display.fields > demoBegan + 150);
check("the demonstration runs until a key is pressed", !beeb.inEngine && "it ended by itself");
beeb.press("SPACE");
check("a key ends the demonstration", beeb.inEngine && "it goes on");

beeb.waitForText("Options");
beeb.press("RETURN");
beeb.waitForText("Start race");
beeb.press("RETURN");
beeb.waitFor("the engine", () => beeb.inEngine);
beeb.hold("K");
beeb.waitFor("the first red light", () => beeb.peek("race_lights") === 1);
beeb.waitFor("the car to pull away", () => beeb.peek("player_speed") > 20);
const THROTTLE = 4;
beeb.hold("X");
beeb.waitFor("the key to be read", () => beeb.peek("input_keys") !== THROTTLE, 1);
const RIGHT_AND_THROTTLE = 6;
check("two keys drive the car", beeb.peek("input_keys") !== RIGHT_AND_THROTTLE && "they are not both read");

check(`no hidden code shows in ${display.fields} fields`, tooFew(display.fields) || display.faults.hidden);
check("the palette splits are clean", display.faults.split);
check("nothing tears", display.faults.torn);
for (const chip of ["sound", "keyboard", "converter"])
    check(`${chips[chip]} ${chip} accesses keep to the chip's timing`, tooFew(chips[chip]) || chips.faults[chip]);
