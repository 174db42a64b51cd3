// boardgame.io's server on loopback, with its in-memory store and the same rules of Pig.
const { Server } = require('boardgame.io/server');

const pig = {
  name: 'pig',
  setup: () => ({ scores: [0, 0], pot: 0 }),
  moves: {
    roll: ({ G, random, events }) => {
      const face = random.D6();
      G.pot = face === 1 ? 0 : G.pot + face;
      if (face === 1) events.endTurn();
    },
    hold: ({ G, ctx, events }) => {
      G.scores[ctx.currentPlayer] += G.pot;
      G.pot = 0;
      events.endTurn();
    },
  },
  endIf: ({ G, ctx }) => (G.scores[ctx.currentPlayer] >= 100 ? { winner: ctx.currentPlayer } : undefined),
  disableUndo: true, // its fastest setting
};

Server({ games: [pig], origins: [] })
  .run({ port: { port: 0, host: '127.0.0.1' } })
  .then(({ appServer }) => console.log(`port ${appServer.address().port}`));
