// A BBC Micro in jsbeeb, with the game's disc. Only the emulator's core is used, which needs no other
// package.
import { readFileSync } from "node:fs";
import { resolve } from "node:path";

import { fake6502 } from "../../build/jsbeeb/src/fake6502.js";
import { discFor } from "../../build/jsbeeb/src/fdc.js";
import { findModel } from "../../build/jsbeeb/src/models.js";
import { BBC as KEYS, setNodeBasePath } from "../../build/jsbeeb/src/utils.js";
import { Video } from "../../build/jsbeeb/src/video.js";
import { BUILD, layout, MACHINE } from "./machine.mjs";

const { KEPT_START, KEPT_WAITING, MODE_7_START, MODE_RACE, OUTING_MODE, OUTING_START } = layout;

export const CYCLES_PER_SECOND = 2e6;
export const CYCLES_PER_FIELD = 39936;
export const FRAME_WIDTH = 1024;
const FRAME_HEIGHT = 625;
const SIDEWAYS_BANKS = 16;
const DISC = process.env.DISC || "build/chicane.ssd";
const SIGNATURE_BYTES = 32;
const MODE_7_BYTES = 1000;

// In the order of enum outing_mode.
const ENGINES = ["practice", "qualifying", "race", "demo", "link"].map((name) => {
    const file = `${name === "link" ? "build" : BUILD}/engines/${name}`; // both editions run the one link engine
    const lines = readFileSync(`${file}.lbl`, "latin1").matchAll(/^al (\w+) \.(\S+)$/gm);
    const labels = new Map([...lines].map(([, hex, label]) => [label, parseInt(hex, 16)]));
    for (const step of ["start", "tick"]) labels.set(`mode_${step}`, labels.get(`_${name}_${step}`));
    return {
        find: (label) => labels.get(`_${label}`) ?? labels.get(label),
        signature: readFileSync(`${file}.bin`).subarray(0, SIGNATURE_BYTES),
    };
});

// Of one of the race engine's labels, with or without C's underscore. The core's are the same in all.
export function address(label) {
    const found = ENGINES[MODE_RACE].find(label);
    if (found === undefined) throw new Error(`no label ${label}`);
    return found;
}

// jsbeeb logs its own progress to the console, so results take another way out.
console.log = () => {};
export const print = (line) => process.stdout.write(`${line}\n`);

export class Beeb {
    inEngine = false;
    #fieldWatchers = [];
    #mode;
    #executeWatchers = ENGINES.map(() => new Array(0x10000));

    static async start() {
        const beeb = new Beeb();
        const settings = findModel(MACHINE.model);
        // jsbeeb's Model B comes with eight banks of sideways RAM, and a stock one has none.
        if (!settings.isMaster) settings.swram = Array.from({ length: SIDEWAYS_BANKS }, (_, bank) => bank === MACHINE.bank);
        await beeb.#boot(settings);
        return beeb;
    }

    async #boot(model) {
        const frame = new Uint32Array(FRAME_WIDTH * FRAME_HEIGHT);
        const video = new Video(model.isMaster, frame, () => this.#fieldWatchers.forEach((watch) => watch(frame)));
        this.cpu = fake6502(model, { video });
        setNodeBasePath(resolve("build/jsbeeb"));
        await this.cpu.initialise();
        this.cpu.fdc.loadDisc(0, discFor(this.cpu.fdc, DISC, new Uint8Array(readFileSync(DISC))));

        const entry = address("__LOW_START__");
        const exit = address("return_to_os");
        this.cpu.debugInstruction.add((pc) => {
            if (pc === entry && !this.inEngine) {
                this.#mode = this.read(OUTING_START + OUTING_MODE, 1)[0];
                this.inEngine = ENGINES[this.#mode]?.signature.equals(this.read(entry, SIGNATURE_BYTES));
            }
            if (pc === exit) this.inEngine = false;
            if (this.inEngine) this.#executeWatchers[this.#mode][pc]?.forEach((watch) => watch());
        });

        this.hold("SHIFT");
        this.run(1.2);
        this.release("SHIFT");
        this.waitForText("Quick race");
    }

    get cycles() {
        return this.cpu.cycleSeconds * CYCLES_PER_SECOND + this.cpu.currentCycles;
    }

    peek(label) {
        return this.cpu.peekmem(address(label));
    }

    poke(label, value) {
        this.write(address(label), [value & 0xff]);
    }

    // Of main memory, which on a Master is the screen too.
    read(first, length) {
        return Buffer.from(this.cpu.ramRomOs.subarray(first, first + length));
    }

    write(first, bytes) {
        this.cpu.ramRomOs.set(bytes, first);
    }

    // In whichever engine is running.
    onExecute(label, watch) {
        ENGINES.forEach((engine, mode) => (this.#executeWatchers[mode][engine.find(label)] ??= []).push(watch));
    }

    // watch(frame), at each vsync, with the field's pixels.
    onField(watch) {
        this.#fieldWatchers.push(watch);
    }

    // watch(address, value), just before each of the engine's writes or reads.
    onWrite(watch) {
        this.cpu.debugWrite.add((where, value) => void (this.inEngine && watch(where, value)));
    }

    onRead(watch) {
        this.cpu.debugRead.add((where) => void (this.inEngine && watch(where)));
    }

    // As each new 3D picture goes on display.
    onPicture(watch) {
        const counter = address("frames_shown");
        this.onWrite((where, value) => where === counter && value === ((this.peek("frames_shown") + 1) & 0xff) && watch());
    }

    hold(key) {
        this.cpu.sysvia.keyDownRaw(KEYS[key]);
    }

    release(key) {
        this.cpu.sysvia.keyUpRaw(KEYS[key]);
    }

    press(key) {
        this.hold(key);
        this.run(0.15);
        this.release(key);
        this.run(0.15);
    }

    run(seconds) {
        const deadline = this.cycles + seconds * CYCLES_PER_SECOND;
        while (this.cycles < deadline) this.cpu.execute(CYCLES_PER_FIELD / 4);
    }

    waitFor(what, condition, seconds = 30) {
        const deadline = this.cycles + seconds * CYCLES_PER_SECOND;
        while (!condition()) {
            if (this.cycles > deadline) throw new Error(`waited ${seconds} s for ${what}`);
            this.run(0.001);
        }
    }

    shows(text) {
        return !this.inEngine && this.read(MODE_7_START, MODE_7_BYTES).includes(text);
    }

    // Until the front end wants a key, on a page with that text. It forgets any pressed before.
    waitForText(text) {
        this.waitFor(`the text "${text}"`, () => this.shows(text) && this.read(KEPT_START + KEPT_WAITING, 1)[0] === 1);
    }
}
