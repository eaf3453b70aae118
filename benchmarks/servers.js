// Starting an engine's servers on loopback, and reading what they use from Linux's /proc.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import net from "node:net";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

const LONGEST_RUN = 600_000;

async function freePort() {
  const listener = net.createServer().listen(0, "127.0.0.1");
  await once(listener, "listening");
  const { port } = listener.address();
  await once(listener.close(), "close");
  return port;
}

async function listening(port, child) {
  while (child.exitCode === null) {
    const socket = net.connect(port, "127.0.0.1");
    const connected = await once(socket, "connect").catch(() => false);
    socket.destroy();
    if (connected) return;
    await sleep(50);
  }
  throw new Error(`${child.spawnargs.join(" ")} did not start.`);
}

/** Over all its threads, in microseconds. @param {number} pid */
function cpuOf(pid) {
  const fields = readFileSync(`/proc/${pid}/stat`, "utf8").split(") ")[1].split(" ");
  return (Number(fields[11]) + Number(fields[12])) * 10_000;
}

/** Resident, in KiB. @param {number} pid */
function memoryOf(pid) {
  return Number(readFileSync(`/proc/${pid}/status`, "utf8").match(/VmRSS:\s*(\d+)/)[1]);
}

/**
 * @typedef {{ports: number[], cpu: () => number, memory: () => number}} Servers
 * @template T
 * @param {import("./table.js").Engine} engine
 * @param {(servers: Servers) => Promise<T>} measure
 */
export async function withServers(engine, measure) {
  // Not the system's temporary folder, which may be in memory, where fsync is free.
  const folder = mkdtempSync(join(import.meta.dirname, ".data-"));
  const options = {
    cwd: import.meta.dirname,
    env: { ...process.env, NODE_ENV: "production" },
    stdio: ["ignore", "ignore", "inherit"],
  };
  const [children, ports] = [[], []];
  // For when another engine's failure ends the run.
  const abandon = () => {
    for (const child of children) child.kill("SIGKILL");
    rmSync(folder, { recursive: true, maxRetries: 5 });
  };
  process.once("exit", abandon);
  try {
    while (ports.length < (engine.servers ?? 1)) {
      ports.push(await freePort());
      const [program, ...rest] = engine.command(ports.at(-1), folder).map(String);
      children.push(spawn(program, rest, options));
      await listening(ports.at(-1), children.at(-1));
    }
    const total = (of) => () => children.reduce((sum, child) => sum + of(child.pid), 0);
    const tooLong = sleep(LONGEST_RUN, null, { ref: false }).then(() => {
      throw new Error(`${engine.name} took too long.`);
    });
    const died = Promise.race(children.map((child) => once(child, "exit"))).then(() => {
      throw new Error(`${engine.name} stopped.`);
    });
    const servers = { ports, cpu: total(cpuOf), memory: total(memoryOf) };
    return await Promise.race([measure(servers), tooLong, died]);
  } finally {
    process.off("exit", abandon);
    await Promise.all(children.map((child) => child.kill("SIGKILL") && once(child, "exit")));
    rmSync(folder, { recursive: true });
  }
}
