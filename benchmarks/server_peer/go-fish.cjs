// A small Go Fish on boardgame.io's in-memory server. Prints its port when it is ready.
const { Server } = require("boardgame.io/server");
const { INVALID_MOVE } = require("boardgame.io/core");

const RANKS = 13;
const HAND = 5;

function deal(players, random) {
  const stock = random.Shuffle(Array.from({ length: 4 * RANKS }, (_, card) => card % RANKS));
  const hands = Array.from({ length: players }, () => stock.splice(0, HAND));
  return { stock, hands, books: hands.map(() => []) };
}

function ask({ G, playerID, events, random }, asked, rank) {
  const seat = Number(playerID);
  if (asked === seat || !G.hands[asked] || !G.hands[seat].includes(rank)) return INVALID_MOVE;
  const given = G.hands[asked].filter((card) => card === rank);
  G.hands[asked] = G.hands[asked].filter((card) => card !== rank);
  G.hands[seat].push(...(given.length ? given : G.stock.splice(0, 1)));
  for (const held of new Set(G.hands[seat])) {
    if (G.hands[seat].filter((card) => card === held).length === 4) {
      G.hands[seat] = G.hands[seat].filter((card) => card !== held);
      G.books[seat].push(held);
    }
  }
  if (!given.length) events.endTurn();
  // Dealing again within the match spares this server the cost of a rematch.
  if (G.hands.some((hand) => !hand.length)) Object.assign(G, deal(G.hands.length, random));
}

const goFish = {
  name: "go-fish",
  disableUndo: true,
  setup: ({ ctx, random }) => deal(ctx.numPlayers, random),
  moves: { ask: { move: ask, client: false } },
  playerView: ({ G, playerID }) => ({
    hand: G.hands[playerID],
    sizes: G.hands.map((hand) => hand.length),
    stock: G.stock.length,
    books: G.books,
  }),
};

// Its own `run` listens on every interface, so the same steps are taken here for loopback.
const server = Server({ games: [goFish], origins: [] });
server.db.connect();
const listener = server.app.listen(0, "127.0.0.1", () => console.log(listener.address().port));
