import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';

/**
 * A server under test. `open` makes a game with both seats listening; `heard` gets the ply each time that one of them
 * learns of a move. `play` sends the move for a ply.
 * @typedef {{play: (ply: number) => void, close: () => Promise<void>}} Table
 * @typedef {{open: (heard: (ply: number) => void) => Promise<Table>, stop: () => Promise<void>}} Server
 */

// A signal would otherwise skip the 'exit' listeners, which remove the servers and their folders.
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit(1));

/**
 * Starts a server in an empty folder, and waits for the address that it prints on standard error.
 * The folder is under the checkout, since the system's temporary folder may be in memory.
 * @param {string} command @param {string[]} args @param {Record<string, string>} env
 */
export async function launch(command, args, env) {
  const cwd = mkdtempSync(fileURLToPath(new URL('../../cli/target/load-', import.meta.url)));
  const child = spawn(command, args, { cwd, env: { ...process.env, ...env }, stdio: ['ignore', 'ignore', 'pipe'] });
  const exited = once(child, 'exit');
  process.on('exit', () => {
    child.kill('SIGKILL');
    rmSync(cwd, { recursive: true, force: true });
  });
  /** @type {string} */
  const origin = await new Promise((resolve, reject) => {
    exited.then(() => reject(new Error(`${command} ended before it served`)));
    createInterface(child.stderr).on('line', (line) => {
      const address = line.match(/http:\/\/127\.0\.0\.1:\d+/);
      if (address) resolve(address[0]);
      else if (!line.endsWith('stopped')) console.error(line);
    });
  });
  return {
    origin,
    pid: child.pid,
    async stop() {
      child.kill();
      await exited;
    },
  };
}

/** @param {number[]} millis @param {number} share */
export function percentile(millis, share) {
  return Float64Array.from(millis).sort()[Math.ceil(share * millis.length) - 1].toFixed(2);
}
