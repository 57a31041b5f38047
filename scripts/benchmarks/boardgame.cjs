// The peer of the `moves` and `wifi` rows: a boardgame.io server and four clients, each a process.
// It takes the plan that boardgame.py writes, and prints, as JSON, the seconds that each move took.

const { spawn } = require("node:child_process");
const { once } = require("node:events");

const [planText, role, port, seat] = process.argv.slice(2);
const plan = JSON.parse(planText);

const PLAYERS = 4;
const WARM_UP_MOVES = 200;
const MOVES = WARM_UP_MOVES + plan.count;

// As little as a game can be, so that the time is the framework's own.
const game = {
  name: "count",
  setup: () => ({ count: 0 }),
  moves: {
    add: ({ G }) => void (G.count += 1),
    roll: ({ G, random }) => void Object.assign(G, { count: G.count + 1, die: random.D6() }),
  },
  turn: { maxMoves: 1 },
};

const now = () => Number(process.hrtime.bigint()) / 1e9;

async function serve() {
  const { Server } = require("boardgame.io/server");
  // `port` is handed to Node's `listen`, and this form of it is the only way to name a host.
  const { appServer } = await Server({ games: [game], origins: [] }).run({
    port: { host: plan.host, port: 0 },
  });
  process.send(appServer.address().port);
}

function play(playerID) {
  const { Client } = require("boardgame.io/client");
  const { SocketIO } = require("boardgame.io/multiplayer");
  const socketOpts = { transports: ["websocket"] };
  const multiplayer = SocketIO({ server: `${plan.host}:${port}`, socketOpts });
  const client = Client({ game, numPlayers: PLAYERS, playerID, multiplayer, debug: false });
  const [applied, chosen] = [[], []];

  function choose() {
    chosen[applied.length - 1] = now();
    client.moves[plan.move]();
  }

  client.subscribe((state) => {
    if (!state || state.G.count < applied.length) return;
    const { count } = state.G;
    applied[count] = now();
    if (count === 0) process.send("ready");
    else if (count === MOVES) setTimeout(() => process.send({ applied, chosen }), 100);
    else if (count % PLAYERS === Number(playerID)) setTimeout(choose, plan.pause * 1000);
  });
  process.on("message", choose);
  client.start();
}

async function measure() {
  const heard = async (child) => (await once(child, "message"))[0];

  function start(laptop, ...role) {
    const onLaptop = plan.laptops[laptop] ?? [];
    const [command, ...rest] = [...onLaptop, process.execPath, __filename, planText, ...role];
    const stdio = ["ignore", "ignore", "inherit", "ipc"];
    return spawn(command, rest, { stdio }).on("exit", () => process.exit(1));
  }

  const port = await heard(start(0, "server"));
  const clients = [];
  for (let seat = 0; seat < PLAYERS; seat++) {
    clients.push(start(seat, "client", port, seat));
    await heard(clients[seat]);
  }
  clients[0].send("begin");
  const diaries = await Promise.all(clients.map(heard));
  const times = [];
  for (let move = WARM_UP_MOVES; move < MOVES; move++) {
    const applied = Math.max(...diaries.map((diary) => diary.applied[move + 1]));
    times.push(applied - diaries[move % PLAYERS].chosen[move]);
  }
  process.stdout.write(JSON.stringify(times), () => process.exit(0));
}

process.on("disconnect", () => process.exit(0));
if (role === "server") serve();
else if (role === "client") play(seat);
else measure();
