// Arguments: the port, and a folder for the FlatFile store if it is not to run in memory.

import { FlatFile, Server } from "boardgame.io/dist/cjs/server.js";
import { Snorum } from "./boardgame-game.js";

const [port, dir] = process.argv.slice(2);
const db = dir ? new FlatFile({ dir }) : undefined;
const server = Server({ games: [Snorum], origins: false, db });
// Its own `run` cannot be told to stay on loopback.
const listen = server.app.listen;
server.app.listen = (_, ready) => listen.call(server.app, Number(port), "127.0.0.1", ready);
await server.run(Number(port));
// Nothing expires here. The sweep would cost CPU, and it dies on a file that is being written.
db?.games.stopExpiredKeysInterval();
