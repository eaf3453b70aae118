// Cardhall through its public API, on SQLite with fsync on unless a database is named.

import http from "node:http";
import { join } from "node:path";

const NAMES = ["North", "East", "South", "West"];
const agent = new http.Agent({ keepAlive: true, maxFreeSockets: 1024 });

/** @returns {Promise<any>} */
function post(port, path, body, token) {
  const headers = { "content-type": "application/json" };
  if (token) headers.authorization = `Bearer ${token}`;
  return new Promise((resolve, reject) => {
    const options = { host: "127.0.0.1", port, path, method: "POST", headers, agent };
    const request = http.request(options, (response) => {
      let text = "";
      response.on("data", (chunk) => {
        text += chunk;
      });
      response.on("end", () => {
        if (response.statusCode < 300) resolve(JSON.parse(text));
        else reject(new Error(`${path}: ${text}`));
      });
    });
    request.on("error", reject).end(JSON.stringify(body));
  });
}

function merge(target, patch) {
  for (const [key, value] of Object.entries(patch)) {
    if (value === null) delete target[key];
    else if (value.constructor === Object && target[key]) merge(target[key], value);
    else target[key] = value;
  }
}

/** @returns {Promise<import("../table.js").Seat>} */
function sit(port, { table, token }, changed) {
  const path = `/api/tables/${table}`;
  const state = {};
  const headers = { authorization: `Bearer ${token}` };
  return new Promise((resolve, reject) => {
    const seat = {
      movesSeen: () => state.version - 1,
      legal: () => state.moves.map((move) => move.id),
      play: (move) => post(port, `${path}/moves`, { move, seen: state.version, id: move }, token),
      leave: () => stream.destroy(),
    };
    const options = { host: "127.0.0.1", port, path: `${path}/events`, headers, agent: false };
    const stream = http.get(options, (response) => {
      if (response.statusCode !== 200) reject(new Error(`A stream got ${response.statusCode}.`));
      let unread = "";
      response.setEncoding("utf8").on("error", () => {});
      response.on("data", (chunk) => {
        const events = (unread + chunk).split("\n\n");
        unread = events.pop();
        for (const event of events) merge(state, JSON.parse(event.slice(event.indexOf("{"))));
        if (state.version) resolve(seat);
        changed();
      });
    });
    stream.on("error", reject);
  });
}

/** @returns {import("../table.js").Engine} */
export function cardhall(name, { database = "", servers = 1, program = "cardhall" } = {}) {
  let turn = 0;
  return {
    name,
    servers,
    command: (port, folder) => [
      program,
      "serve",
      "--no-rate-limits",
      "--max-tables=2500",
      "--max-streams=10000",
      `--port=${port}`,
      `--database=${database || join(folder, "cardhall.db")}`,
    ],
    async seats(ports, changed) {
      const port = () => ports[turn++ % ports.length];
      const host = await post(port(), "/api/tables", { game: "snorum", seats: 4, name: NAMES[0] });
      const people = [host];
      for (const { code, seat } of host.invites) {
        people.push(await post(port(), `/api/invites/${code}`, { name: NAMES[seat] }));
      }
      return Promise.all(people.map((person) => sit(port(), person, changed)));
    },
  };
}
