// The table's page: hands each snapshot to the parts that show it.

import { commentary } from "./commentary.js";
import { Connection } from "./connection.js";
import { ForcedMoves } from "./forced.js";
import { later } from "./later.js";
import { Lobby } from "./lobby.js";
import { part } from "./markup.js";
import { showMenu, wireReadingOut } from "./menu.js";
import { isHeard } from "./muting.js";
import { announce, showConnection, toast } from "./notices.js";
import { Rooms } from "./rooms.js";
import { showSeats } from "./seats.js";
import { wireSheets } from "./sheets.js";
import { Talk } from "./talk.js";

/** @import { Snapshot } from "./snapshot.js" */

/** @type {Snapshot} */
const first = JSON.parse(part("#snapshot").textContent ?? "");
const connection = new Connection(first, { show, connected: showConnection, refused: toast });
const lobby = new Lobby();
const talk = new Talk(connection);
const forced = new ForcedMoves(first, connection);
const rooms = new Rooms(first, connection, lobby);
const lesson =
  first.lesson &&
  import("./lesson.js").then(
    ({ LessonPanel }) => new LessonPanel(first, connection, () => rooms.current?.refocus()),
  );
const voice =
  document.querySelector("#voice") &&
  import("./voice/voice.js").then(({ Voice }) => new Voice(first, connection));
const aim = later(() => import("./aim.js"));
const pause = later(() => import("./pause.js"));
let lastLine = -1;
let latest = first;

/** @param {Snapshot} snapshot */
function show(snapshot) {
  latest = snapshot;
  const lines = (snapshot.lines ?? []).filter(({ n }) => n > lastLine);
  lastLine = lines.at(-1)?.n ?? lastLine;
  // What happened before the page opened is history, not news.
  const news = snapshot === first ? [] : lines;
  const chat = news.filter((line) => isHeard(line, snapshot));

  lobby.show(snapshot);
  // A lesson has its own ending, even when its game is over.
  rooms.show(lesson ? { ...snapshot, result: undefined } : snapshot, () => show(latest));
  for (const { seat = 0, text } of chat) rooms.current?.bubble(seat, text);
  talk.show(snapshot, lines, chat);
  commentary.show(snapshot, lines);
  const newGame = first.version <= first.seats.length || snapshot.game !== first.game;
  aim(newGame && !lesson && !snapshot.race && innerWidth < 560, snapshot, connection);
  showMenu(snapshot, connection);
  pause(snapshot.paused || snapshot.you === undefined, snapshot, connection);
  announce(snapshot, news, forced.show(snapshot));
  showSeats(snapshot, connection);
  lesson?.then((panel) => panel.show(snapshot));
  voice?.then((panel) => panel.show(snapshot));
}

wireReadingOut(() => latest);
await rooms.build();
wireSheets();
show(first);
connection.open();
