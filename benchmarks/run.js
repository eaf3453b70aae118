// `make bench` runs them all:
//   node run.js peers ROUNDS [PROGRAM]    With a column for another `cardhall`, if one is named.
//   node run.js crowd ROUNDS
//   node run.js postgres ROUNDS DATABASE

import { execFileSync } from "node:child_process";
import { boardgame } from "./engines/boardgame.js";
import { cardhall } from "./engines/cardhall.js";
import { colyseus } from "./engines/colyseus.js";
import { crowded, paced, saturated } from "./measures.js";
import { Report } from "./report.js";
import { withServers } from "./servers.js";

/** @import { Servers } from "./servers.js" */
/** @import { Engine } from "./table.js" */

const [part, rounds, argument] = process.argv.slice(2);
const report = new Report();

/**
 * The engines all stay up and take short turns, since a machine's speed wanders by the minute.
 * @param {Engine[]} engines @param {number} turns @param {Servers[]} running
 */
async function underLoad(engines, turns, running = []) {
  const starting = engines[running.length];
  if (starting) {
    return withServers(starting, async (servers) => {
      await saturated(starting, servers, 60); // Lets Node.js compile its hot code.
      await underLoad(engines, turns, [...running, servers]);
    });
  }
  for (let turn = 0; turn < turns; turn++) {
    for (const [n, engine] of engines.entries()) {
      report.add(engine.name, await saturated(engine, running[n], 200));
    }
  }
  for (const [n, engine] of engines.entries()) {
    report.add(engine.name, await paced(engine, running[n]));
  }
}

/** @param {string} name @param {string} program @param {string} script */
function rulesAlone(name, program, script) {
  const rate = Number(execFileSync(program, [script], { cwd: import.meta.dirname }));
  report.add(name, { "Rules alone, moves a second": rate });
}

/** @type {Record<string, (argument: string) => Promise<void>>} One round of each part. */
const PARTS = {
  async peers(program) {
    const engines = [
      cardhall("Cardhall"),
      ...(program ? [cardhall(program, { program })] : []),
      boardgame("boardgame.io", false),
      boardgame("boardgame.io, FlatFile", true),
      colyseus("Colyseus"),
    ];
    await underLoad(engines, 3);
    for (const engine of engines) {
      const { each } = await withServers(engine, (servers) => crowded(engine, servers, 500));
      report.add(engine.name, { "Memory a table, KiB": each });
    }
    rulesAlone("Cardhall", "python", "match.py");
    rulesAlone("boardgame.io", "node", "peers/boardgame-reducer.js");
  },

  async crowd() {
    const engine = cardhall("Cardhall");
    for (const count of [250, 2500]) {
      const { cpu, total } = await withServers(engine, (all) => crowded(engine, all, count));
      report.add(`${count} tables`, { "CPU a move, µs": cpu, "Memory, MB": total });
    }
  },

  async postgres(database) {
    // Not up together, since all the servers on a database hear one another.
    await underLoad([cardhall("One server", { database })], 1);
    await underLoad([cardhall("Two servers", { database, servers: 2 })], 1);
  },
};

for (let round = 1; round <= Number(rounds); round++) {
  console.error(`${part}: round ${round} of ${rounds}`);
  await PARTS[part](argument);
}
report.print();
process.exit(); // The peers' clients would go on trying to reconnect.
