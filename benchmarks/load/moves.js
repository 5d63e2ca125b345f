// Moves a second, in plykit and in boardgame.io. A move counts when both seats have heard of it, and the next follows at once.
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { startBoardgameIo } from './boardgame-io.js';
import { percentile } from './measure.js';
import { startPlykit } from './plykit.js';

const { values: options } = parseArgs({
  options: {
    games: { type: 'string', default: '50' },
    warmup: { type: 'string', default: '20' },
    seconds: { type: 'string', default: '20' },
    db: { type: 'string', default: 'jdbc:sqlite:plykit.db' },
  },
});

/** The servers take turns, so that a machine whose speed drifts treats them alike. */
const TURNS = 4;

/**
 * Opens the games on a server. They stand still except during `play`.
 * @param {string} name @param {import('./measure.js').Server} server
 */
async function contestant(name, server) {
  /** @type {number[]} */
  let latencies = [];
  let running = false;

  async function openGame() {
    let [hearers, sent, played] = [0, 0, 0];
    /** @type {(value?: unknown) => void} */
    let finish = () => {};
    const table = await server.open((ply) => {
      if (++hearers < 2) return;
      played = ply;
      if (!running) return finish();
      latencies.push(performance.now() - sent);
      move();
    });
    function move() {
      [hearers, sent] = [0, performance.now()];
      table.play(played);
    }
    const play = () => new Promise((resolve) => {
      finish = resolve;
      move();
    });
    return { play, close: table.close };
  }

  const games = await Promise.all(Array.from({ length: Number(options.games) }, openGame));

  /** @param {number} seconds */
  async function play(seconds) {
    latencies = [];
    running = true;
    const start = performance.now();
    const playing = games.map((game) => game.play());
    await sleep(1000 * seconds);
    running = false;
    const turn = { latencies, rate: (1000 * latencies.length) / (performance.now() - start) };
    await Promise.all(playing);
    return turn;
  }

  const warmUp = await play(Number(options.warmup));
  /** @type {(typeof warmUp)[]} */
  const turns = [];
  return {
    takeTurn: async () => turns.push(await play(Number(options.seconds) / TURNS)),
    /** Stops the server, prints its row, and gives its rate. */
    async report() {
      await Promise.all(games.map((game) => game.close()));
      await server.stop();
      const counted = turns.flatMap((turn) => turn.latencies);
      const rate = turns.reduce((sum, turn) => sum + turn.rate, 0) / TURNS;
      console.log(`| ${name} | ${rate.toFixed(0)} | ${percentile(counted, 0.5)} | ${percentile(counted, 0.99)} | ${warmUp.rate.toFixed(0)} |`);
      return rate;
    },
  };
}

const name = `plykit on ${options.db.split(':')[1]}`;
const contestants = [
  await contestant(name, await startPlykit(options.db)),
  await contestant(`${name}, with clocks`, await startPlykit(options.db, { limit: 180, increment: 2 })),
  await contestant('boardgame.io 0.50.2, in memory', await startBoardgameIo()),
];
for (let turn = 0; turn < TURNS; turn++) {
  for (const each of contestants) await each.takeTurn();
}

console.log('| server | moves a second | p50, ms | p99, ms | moves a second in the warm-up |\n| --- | --: | --: | --: | --: |');
const rates = [];
for (const each of contestants) rates.push(await each.report());
const [untimed, timed, theirs] = rates;
console.log(`\nplykit makes ${(untimed / theirs).toFixed(2)} times as many moves, and ${(timed / theirs).toFixed(2)} with clocks.`);
