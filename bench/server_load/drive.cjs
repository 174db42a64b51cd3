// Puts load on a server. Each line read is an order in JSON, answered by one line when it has been done.
const { createInterface } = require('node:readline');
const { setTimeout: sleep } = require('node:timers/promises');
const kinds = require('./tables.cjs');

let tables = [];
let fresh;

const orders = {
  async open(order) {
    fresh = (number) => new kinds[order.server]().open(order, order.requests[number % order.requests.length]);
    for (const table of tables) table.close();
    tables = [];
    while (tables.length < order.tables) {
      const batch = Math.min(20, order.tables - tables.length);
      tables.push(...(await Promise.all(Array.from({ length: batch }, (_, n) => fresh(tables.length + n)))));
    }
    return {};
  },

  // Every table moves again as soon as both of its devices have heard.
  async rush({ moves }) {
    let made = 0;
    const start = performance.now();
    await Promise.all(
      tables.map(async (table) => {
        for (let left = moves; left && !table.over; left--, made++) await table.move();
      }),
    );
    return { moves: made, seconds: (performance.now() - start) / 1000 };
  },

  // Every table moves on its own timetable. A wait counts from when the move was due, even if it left late.
  async pace({ every, moves }) {
    const waits = [];
    const start = performance.now();
    await Promise.all(
      tables.map(async (_, number) => {
        const offset = Math.random() * every;
        for (let move = 0; move < moves; move++) {
          if (tables[number].over) {
            await sleep(start + offset + move * every - performance.now());
            tables[number].close();
            tables[number] = await fresh(number);
          }
          const due = start + offset + (move + 1) * every;
          await sleep(due - performance.now());
          const sent = Math.min(due, performance.now());
          await tables[number].move();
          waits.push(performance.now() - sent);
        }
      }),
    );
    return { waits };
  },
};

(async () => {
  for await (const line of createInterface({ input: process.stdin })) {
    const order = JSON.parse(line);
    console.log(JSON.stringify(await orders[order.order](order)));
  }
  process.exit();
})();
