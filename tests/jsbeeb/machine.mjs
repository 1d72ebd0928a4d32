// The machine that the command line names, and the edition that the game runs on it.
const MACHINES = {
    b: { model: "B-DFS1.2", build: "build" },
    bank: { model: "B-DFS1.2", bank: 5, build: "build/bank" },
    master: { model: "Master", build: "build/bank" },
};

export const MACHINE = MACHINES[process.argv[2]];
if (!MACHINE) throw new Error(`choose one of: ${Object.keys(MACHINES).join(", ")}`);

export const BUILD = MACHINE.build;
export const layout = await import(`../../${BUILD}/layout.mjs`);
