// Times single moves early and late in a game, on a small board and a huge one. The three kinds are interleaved.
import { percentile } from './measure.js';
import { Connection, fiveInARow, launchPlykit } from './plykit.js';

const { origin, stop } = await launchPlykit(['--games-per-minute', '100000']);
const player = new Connection(origin);

/** @param {number} size @param {number} plies */
async function gameAt(size, plies) {
  const game = await player.newGame(fiveInARow(size));
  for (let ply = 0; ply < plies; ply++) await player.move(game, ply);
  return game;
}

/** @type {Record<string, number[]>} */
const times = {};

/** @param {string} kind @param {{id: string, tokens: string[]}} game @param {number} ply */
async function time(kind, game, ply) {
  const start = performance.now();
  await player.move(game, ply);
  (times[kind] ??= []).push(performance.now() - start);
}

const long = await gameAt(1e9, 10_000);
for (let round = 0; round < 500; round++) {
  await time('| 3 | 2 |', await gameAt(3, 2), 2);
  await time('| 10^9 | 10 |', await gameAt(1e9, 10), 10);
  await time('| 10^9 | 10,000 and on |', long, 10_000 + round);
}

console.log('| board | ply | median, ms |\n| --- | --- | --: |');
for (const [kind, millis] of Object.entries(times)) console.log(`${kind} ${percentile(millis, 0.5)} |`);
await player.close();
await stop();
