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

/** @param {string} name @param {import('./measure.js').Server} server */
async function measure(name, server) {
  /** @type {number[]} */
  let latencies = [];
  let running = true;

  async function openGame() {
    let [hearers, sent] = [0, 0];
    /** @type {(value?: unknown) => void} */
    let finish = () => {};
    const table = await server.open((ply) => {
      if (++hearers < 2) return;
      latencies.push(performance.now() - sent);
      if (running) play(ply);
      else finish();
    });
    /** @param {number} ply */
    function play(ply) {
      [hearers, sent] = [0, performance.now()];
      table.play(ply);
    }
    return () => new Promise((resolve) => {
      finish = resolve;
      play(0);
    }).then(table.close);
  }

  const games = await Promise.all(Array.from({ length: Number(options.games) }, openGame));
  const playing = games.map((start) => start());
  await sleep(1000 * Number(options.warmup));
  const cold = latencies.length / Number(options.warmup);
  latencies = [];
  const start = performance.now();
  await sleep(1000 * Number(options.seconds));
  const counted = [...latencies];
  const rate = (1000 * counted.length) / (performance.now() - start);
  running = false;
  await Promise.all(playing);
  await server.stop();
  console.log(`| ${name} | ${rate.toFixed(0)} | ${percentile(counted, 0.5)} | ${percentile(counted, 0.99)} | ${cold.toFixed(0)} |`);
  return rate;
}

console.log('| server | moves a second | p50, ms | p99, ms | moves a second in the warm-up |\n| --- | --: | --: | --: | --: |');
const name = `plykit on ${options.db.split(':')[1]}`;
const untimed = await measure(name, await startPlykit(options.db));
const timed = await measure(`${name}, with clocks`, await startPlykit(options.db, { limit: 180, increment: 2 }));
const theirs = await measure('boardgame.io 0.50.2, in memory', await startBoardgameIo());
console.log(`\nplykit makes ${(untimed / theirs).toFixed(2)} times as many moves, and ${(timed / theirs).toFixed(2)} with clocks.`);
