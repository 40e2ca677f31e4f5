// The peer: boardgame.io with its in-memory store, and the least game that it will run.

const { Server } = require("boardgame.io/server");

const game = {
  name: "trivial",
  setup: () => ({ steps: 0 }),
  moves: {
    step({ G }) {
      G.steps++;
    },
  },
  turn: { minMoves: 1, maxMoves: 1 },
};

Server({ games: [game], origins: false }).run(Number(process.argv[2]));
