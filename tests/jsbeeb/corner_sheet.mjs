// `make contact-sheets`: jsbeeb's side of the pictures in a row that contact_sheets.lua takes.
// Usage: node tests/jsbeeb/corner_sheet.mjs b|bank|master
import { execFileSync } from "node:child_process";

import { Beeb, FRAME_WIDTH, print } from "./beeb.mjs";
import { lineUp } from "./line_up.mjs";

const [PICTURES, FIRST_SEGMENT] = [50, 30];
const AREA = "640x176+200+224"; // of jsbeeb's frame
const SHEET = "build/contact-sheets/corner-jsbeeb.png";

const beeb = await Beeb.start();
const frames = [];
let isNew = false;
beeb.onPicture(() => (isNew = true));
lineUp(beeb, 4);
beeb.waitFor("the corner", () => isNew && beeb.peek("race_lap") === 1 && beeb.peek("player_segment") === FIRST_SEGMENT, 60);
beeb.onField((frame) => {
    if (isNew) frames.push(Buffer.from(frame.slice().buffer));
    isNew = false;
});
beeb.waitFor("the pictures", () => frames.length === PICTURES, 10);

const size = `${FRAME_WIDTH}x${frames[0].length / 4 / FRAME_WIDTH}`;
const reading = ["-size", size, "-depth", "8", "rgba:-", "-alpha", "off", "-crop", AREA, "+repage"];
execFileSync("montage", [...reading, "-tile", "5x", "-geometry", "+2+2", SHEET], { input: Buffer.concat(frames) });
print(SHEET);
