// The peer of the `moves` row: a boardgame.io server and four clients, each a process.
// node boardgame.cjs MOVES PAUSE_MS prints, as JSON, the seconds that each move took.

const { fork } = require("node:child_process");
const { once } = require("node:events");

const HOST = "127.0.0.1";
const PLAYERS = 4;
const WARM_UP_MOVES = 200;

// As little as a game can be, so that the time is the framework's own.
const game = {
  name: "count",
  setup: () => ({ count: 0 }),
  moves: { add: ({ G }) => void (G.count += 1) },
  turn: { maxMoves: 1 },
};

const now = () => Number(process.hrtime.bigint()) / 1e9;

async function serve() {
  const { Server } = require("boardgame.io/server");
  // `port` is handed to Node's `listen`, and this form of it is the only way to name a host.
  const { appServer } = await Server({ games: [game], origins: [] }).run({
    port: { host: HOST, port: 0 },
  });
  process.send(appServer.address().port);
}

function play(port, playerID, moves, pause) {
  const { Client } = require("boardgame.io/client");
  const { SocketIO } = require("boardgame.io/multiplayer");
  const socketOpts = { transports: ["websocket"] };
  const multiplayer = SocketIO({ server: `${HOST}:${port}`, socketOpts });
  const client = Client({ game, numPlayers: PLAYERS, playerID, multiplayer, debug: false });
  const [applied, chosen] = [[], []];

  function choose() {
    chosen[applied.length - 1] = now();
    client.moves.add();
  }

  client.subscribe((state) => {
    if (!state || state.G.count < applied.length) return;
    const { count } = state.G;
    applied[count] = now();
    if (count === 0) process.send("ready");
    else if (count === moves) setTimeout(() => process.send({ applied, chosen }), 100);
    else if (count % PLAYERS === Number(playerID)) setTimeout(choose, pause);
  });
  process.on("message", choose);
  client.start();
}

async function measure(counted, pause) {
  const moves = WARM_UP_MOVES + counted;
  const heard = async (child) => (await once(child, "message"))[0];
  const start = (...role) =>
    fork(__filename, role, { stdio: ["ignore", "ignore", "inherit", "ipc"] }).on("exit", () =>
      process.exit(1),
    );

  const port = await heard(start("server"));
  const clients = [];
  for (let seat = 0; seat < PLAYERS; seat++) {
    clients.push(start("client", port, seat, moves, pause));
    await heard(clients[seat]);
  }
  clients[0].send("begin");
  const diaries = await Promise.all(clients.map(heard));
  const times = [];
  for (let move = WARM_UP_MOVES; move < moves; move++) {
    const applied = Math.max(...diaries.map((diary) => diary.applied[move + 1]));
    times.push(applied - diaries[move % PLAYERS].chosen[move]);
  }
  process.stdout.write(JSON.stringify(times), () => process.exit(0));
}

const [role, ...rest] = process.argv.slice(2);
process.on("disconnect", () => process.exit(0));
if (role === "server") serve();
else if (role === "client") play(rest[0], rest[1], Number(rest[2]), Number(rest[3]));
else measure(Number(role), Number(rest[0]));
