// Leaves many timed chess games waiting on a server with a heap of 512 MB. It measures the server's CPU while nothing
// happens, and then how late each game's watcher hears of its flag. It reads /proc, so it needs Linux.
import assert from 'node:assert';
import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { percentile } from './measure.js';
import { Connection, launchPlykit } from './plykit.js';

const { values: options } = parseArgs({
  options: {
    games: { type: 'string', default: '10000' },
    limit: { type: 'string', default: '45' },
    spread: { type: 'string', default: '10' },
    db: { type: 'string', default: 'jdbc:sqlite:plykit.db' },
  },
});
const [count, limit, spread] = [options.games, options.limit, options.spread].map(Number);
const SETTLE_SECONDS = 5;
const IDLE_SECONDS = 15;
const TICKS_A_SECOND = 100;

const { origin, pid, stop } = await launchPlykit(
  ['--db', options.db, '--max-watchers', String(count), '--games-per-minute', String(count)],
  { JAVA_OPTS: '-Xmx512m' },
);
const players = Array.from({ length: 8 }, () => new Connection(origin));

/** Does something once for each game, a few at a time. @param {(game: number, player: Connection) => Promise<unknown>} step */
async function forEachGame(step) {
  let next = 0;
  await Promise.all(players.map(async (player) => {
    while (next < count) await step(next++, player);
  }));
}

function cpuSeconds() {
  const [user, system] = readFileSync(`/proc/${pid}/stat`, 'utf8').split(' ').slice(13, 15);
  return (Number(user) + Number(system)) / TICKS_A_SECOND;
}

/** @type {{id: string, tokens: string[], due: number}[]} */
const games = [];
await forEachGame(async (index, player) => {
  games[index] = { ...(await player.newGame({ game: 'chess', clock: { limit } })), due: Infinity };
  await player.move(games[index], 0, 'e4');
});
const start = performance.now();
await forEachGame(async (index, player) => {
  const early = start + (1000 * spread * index) / count - performance.now();
  if (early > 0) await sleep(early);
  // The clock starts after this moment, so a flag can seem later than it was, but never earlier.
  games[index].due = performance.now() + 1000 * limit;
  return player.move(games[index], 1, 'e5');
});

await sleep(1000 * SETTLE_SECONDS);
const before = cpuSeconds();
await sleep(1000 * IDLE_SECONDS);
const idle = (cpuSeconds() - before) / IDLE_SECONDS;

/** @type {Promise<number>[]} */
const flags = [];
const watchers = games.map(() => new Connection(origin));
await forEachGame(async (index) => {
  const { ended } = await watchers[index].watchForEnd(games[index].id);
  flags.push(ended.then(({ reason }) => {
    assert.equal(reason, 'timeout');
    return performance.now() - games[index].due;
  }));
});
assert(performance.now() < games[0].due, 'the first flag fell before all were watched: raise --limit');
const late = await Promise.all(flags);

console.log(`${count} games, whose flags fell within ${((games[count - 1].due - games[0].due) / 1000).toFixed(1)} s.`);
console.log(`Idle: ${(100 * idle).toFixed(1)}% of a core.`);
console.log(`Flags were heard late by ${percentile(late, 0.5)} ms at the median, ${percentile(late, 0.99)} at p99 and ${percentile(late, 1)} at most.`);
await Promise.all([...players, ...watchers].map((connection) => connection.close()));
await stop();
