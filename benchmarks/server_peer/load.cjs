// Plays four-socket tables against either server on loopback, and prints what it measured.
// node load.cjs pawlour|boardgame.io PORT[,PORT] TABLES INTERVAL SECONDS WARM_UP [spread]
// Times are in seconds. Tables go to the ports in turn. With `spread`, so do each table's sockets.
const { randomUUID } = require("node:crypto");
const { Agent, request } = require("node:http");
const { json } = require("node:stream/consumers");
const { setTimeout: sleep } = require("node:timers/promises");
const WebSocket = require("ws");

const [kind, portList, ...rest] = process.argv.slice(2);
const ports = portList.split(",").map(Number);
const [tableCount, interval, seconds, warmUp] = rest.map(Number);
const isSpread = rest.includes("spread");
const SEATS = [0, 1, 2, 3];
const OPENED_AT_ONCE = 50;

const pick = (choices) => choices[Math.floor(Math.random() * choices.length)];

// An idle connection is given up here first, or the server might close it under a request.
const agent = new Agent({ keepAlive: true, timeout: 2000 });

async function post(port, path, headers, body) {
  const response = await new Promise((resolve, reject) => {
    const target = { host: "127.0.0.1", port, path, method: "POST", headers, agent };
    request(target, resolve).on("error", reject).end(JSON.stringify(body));
  });
  const answer = await json(response);
  if (response.statusCode >= 400) throw new Error(answer.message);
  return answer;
}

class Table {
  sockets = [];
  states = [];

  constructor(number) {
    this.ports = SEATS.map((seat) => ports[(number + (isSpread ? seat : 0)) % ports.length]);
  }

  // Resolves once `condition` holds, checking after each message.
  until(condition) {
    return new Promise((resolve) => {
      this.check = () => condition() && resolve();
      this.check();
    });
  }

  connect(seat, path, headers, receive) {
    const socket = new WebSocket(`ws://127.0.0.1:${this.ports[seat]}${path}`, {
      headers,
      perMessageDeflate: false,
    });
    socket.on("message", (data) => {
      receive(data.toString(), socket);
      this.check?.();
    });
    socket.on("close", () => {
      throw new Error("The server closed a socket.");
    });
    this.sockets[seat] = socket;
  }

  allSeen(condition) {
    return this.until(() =>
      SEATS.every((seat) => this.states[seat] && condition(this.states[seat])),
    );
  }
}

class PawlourTable extends Table {
  commands = 0;
  answers = 0;
  entered = new Set();

  async open() {
    const headers = SEATS.map(() => ({
      authorization: `Bearer ${randomUUID()}`,
      "content-type": "application/json",
    }));
    const seats = SEATS.map((seat) => ({ open: seat > 0 }));
    const room = await post(this.ports[0], "/api/rooms", headers[0], {
      game: "kooky-cats",
      seats,
      settings: { starter: "first-seat" },
    });
    for (const seat of SEATS) {
      if (seat) await post(this.ports[seat], "/api/join", headers[seat], { code: room.code });
      this.connect(seat, `/api/rooms/${room.id}/socket`, headers[seat], (text, socket) =>
        this.receive(seat, JSON.parse(text), socket),
      );
      await this.until(() => this.entered.has(seat));
      if (seat) await this.command(seat, { type: "sit" });
    }
    await this.command(0, { type: "start" });
    await this.allSeen(() => true);
  }

  receive(seat, message, socket) {
    if (message.type === "state") this.states[seat] = message;
    else if (message.type === "ok") this.answers++;
    else if (message.type === "error") throw new Error(message.message);
    else if (message.type === "probe") {
      this.entered.add(seat);
      socket.send(JSON.stringify({ type: "echo", n: message.n }));
    }
  }

  command(seat, command) {
    this.sockets[seat].send(JSON.stringify({ ...command, id: String(++this.commands) }));
    return this.until(() => this.answers === this.commands);
  }

  async prepare() {
    while (this.states[0].kind === "over") {
      const { decision } = this.states[0];
      await this.command(0, { type: "rematch" });
      await this.allSeen((state) => state.decision > decision);
    }
  }

  async move() {
    const { actors, decision } = this.states[0];
    const [seat] = actors;
    await this.command(seat, {
      type: "move",
      seat,
      decision,
      move: pick(this.states[seat].moves[seat]),
    });
    await this.allSeen((state) => state.decision > decision);
    return seat;
  }
}

// Speaks socket.io's framing itself, so that both servers meet an equally light client.
class PeerTable extends Table {
  match = randomUUID();

  async open() {
    for (const seat of SEATS) {
      this.connect(seat, "/socket.io/?EIO=4&transport=websocket", {}, (text, socket) =>
        this.receive(seat, text, socket),
      );
      await this.until(() => this.states[seat]);
    }
  }

  receive(seat, text, socket) {
    if (text === "2") socket.send("3");
    else if (text.startsWith("0")) socket.send("40/go-fish,");
    else if (text.startsWith("40")) this.emit(seat, "sync", this.match, String(seat), null, 4);
    else if (text.startsWith("42")) {
      const [event, , payload] = JSON.parse(text.slice(text.indexOf(",") + 1));
      if (event === "sync") this.states[seat] = payload.state;
      else if (event === "update") this.states[seat] = payload;
    }
  }

  emit(seat, ...event) {
    this.sockets[seat].send(`42/go-fish,${JSON.stringify(event)}`);
  }

  async prepare() {}

  async move() {
    const { ctx, _stateID: before } = this.states[0];
    const playerID = ctx.currentPlayer;
    const seat = Number(playerID);
    const args = [pick(SEATS.filter((other) => other !== seat)), pick(this.states[seat].G.hand)];
    const action = { type: "MAKE_MOVE", payload: { type: "ask", args, playerID } };
    this.emit(seat, "update", action, before, this.match, playerID);
    await this.allSeen((state) => state._stateID > before);
    return seat;
  }
}

// A move's time runs from when it was due until it is acknowledged and all four have seen it.
async function play(table, record) {
  let due = performance.now() + Math.random() * interval * 1000;
  for (;;) {
    await table.prepare();
    if (interval) await sleep(Math.max(due - performance.now(), 0));
    const start = interval ? Math.min(due, performance.now()) : performance.now();
    const seat = await table.move();
    // The server that the first socket reached holds the table.
    record({ ms: performance.now() - start, isRelayed: table.ports[seat] !== table.ports[0] });
    due += interval * 1000;
  }
}

function percentile(moves, part) {
  return moves.map(({ ms }) => ms).sort((a, b) => a - b)[Math.floor(moves.length * part)];
}

async function main() {
  const Kind = kind === "pawlour" ? PawlourTable : PeerTable;
  const tables = Array.from({ length: tableCount }, (_, number) => new Kind(number));
  const unopened = [...tables];
  const opener = async () => {
    while (unopened.length) await unopened.pop().open();
  };
  await Promise.all(Array.from({ length: OPENED_AT_ONCE }, opener));

  let moves = [];
  for (const table of tables) play(table, (move) => moves.push(move));
  await sleep(warmUp * 1000);
  moves = [];
  console.log("measuring");
  const start = performance.now();
  await sleep(seconds * 1000);
  const elapsed = (performance.now() - start) / 1000;
  const relayed = moves.filter(({ isRelayed }) => isRelayed);
  const result = {
    moves: moves.length,
    elapsed,
    p50: percentile(moves, 0.5),
    p99: percentile(moves, 0.99),
    relayed_p50: percentile(relayed, 0.5),
  };
  process.stdout.write(`${JSON.stringify(result)}\n`, () => process.exit(0));
}

main();
