// Holds many event streams open on a server with a heap of 512 MB, and times a move's way to all of them.
import { parseArgs } from 'node:util';
import { percentile } from './measure.js';
import { Connection, fiveInARow, launchPlykit } from './plykit.js';

const MOVES = 50;
const count = Number(parseArgs({ options: { watchers: { type: 'string', default: '2000' } } }).values.watchers);
const { origin, stop } = await launchPlykit(['--max-watchers', String(count)], { JAVA_OPTS: '-Xmx512m' });
const player = new Connection(origin);
const game = await player.newGame(fiveInARow(1000));

let hearers = 0;
let onAllHeard = () => {};
const watchers = Array.from({ length: count }, () => new Connection(origin));
for (const watcher of watchers) await watcher.watch(game.id, () => ++hearers % count === 0 && onAllHeard());

const answered = [];
const heard = [];
let heap = 0;
let metrics = '';
/** The sum of a metric's series. @param {string} start */
const metric = (start) => metrics.split('\n').filter((line) => line.startsWith(start))
  .reduce((sum, line) => sum + Number(line.split(' ').at(-1)), 0);

for (let ply = 0; ply < MOVES; ply++) {
  const allHeard = new Promise((resolve) => (onAllHeard = () => resolve(true)));
  const start = performance.now();
  await player.move(game, ply);
  answered.push(performance.now() - start);
  await allHeard;
  heard.push(performance.now() - start);
  metrics = await player.text('/metrics');
  heap = Math.max(heap, metric('jvm_memory_used_bytes{area="heap"'));
}

console.log(`${metric('plykit_watchers ')} watchers each heard ${hearers / count} moves.`);
console.log(`Median: ${percentile(answered, 0.5)} ms to the mover's answer, ${percentile(heard, 0.5)} ms to the last watcher.`);
console.log(`Most heap in use, garbage included: ${(heap / 2 ** 20).toFixed(0)} MB. Threads: ${metric('jvm_threads_live')}.`);
await Promise.all([player, ...watchers].map((connection) => connection.close()));
await stop();
