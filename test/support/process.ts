import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { accessSync, constants } from 'node:fs';
import { delimiter, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

export interface RunOptions {
  cwd?: string;
  /** Added to this process's environment. */
  env?: Record<string, string>;
  input?: string;
  timeoutMs?: number;
}

/** Starts a program in its own process group, so that `stop` also ends what it started. */
export function start(command: string, args: string[], { cwd, env, input }: RunOptions = {}) {
  const child = spawn(command, args, { cwd, env: { ...process.env, ...env }, detached: true });
  const text = { stdout: '', output: '' };
  child.stdout.setEncoding('utf8').on('data', (chunk) => {
    text.stdout += chunk;
    text.output += chunk;
  });
  child.stderr.setEncoding('utf8').on('data', (chunk) => {
    text.output += chunk;
  });
  // A program may exit without reading its input; its exit code tells the story.
  child.stdin.on('error', () => {});
  child.stdin.end(input);

  let running = true;
  const signal = (name: NodeJS.Signals) => {
    try {
      if (running && child.pid) process.kill(-child.pid, name);
    } catch (error) {
      if (error.code !== 'ESRCH') throw error;
    }
  };
  const kill = () => signal('SIGKILL');
  process.setMaxListeners(0).on('exit', kill);
  const exited = once(child, 'close')
    .then(([code]) => ({ code: code as number | null, ...text }))
    .finally(() => {
      running = false;
      process.off('exit', kill);
    });

  return {
    exited,
    /** Standard output and standard error so far, interleaved. */
    output: () => text.output,
    /** Resolves with the first match at or after offset `from` of the output. */
    async waitFor(pattern: RegExp, { from = 0, timeoutMs = 180_000 } = {}) {
      const deadline = Date.now() + timeoutMs;
      for (;;) {
        const match = pattern.exec(text.output.slice(from));
        if (match) return match;
        if (!running || Date.now() > deadline) {
          throw new Error(`${command} never printed ${pattern}:\n${text.output.slice(-6000)}`);
        }
        await sleep(50);
      }
    },
    async stop(name: NodeJS.Signals = 'SIGKILL') {
      signal(name);
      return exited;
    },
  };
}

export type Started = ReturnType<typeof start>;

/** Runs a program to its end. `code` is null where it was stopped at the time limit. */
export async function run(command: string, args: string[], options: RunOptions = {}) {
  const started = start(command, args, options);
  const timer = setTimeout(() => started.stop(), options.timeoutMs ?? 240_000);
  return started.exited.finally(() => clearTimeout(timer));
}

/** Like `run`, but any exit code other than 0 throws with the program's output. */
export async function mustRun(command: string, args: string[], options: RunOptions = {}) {
  const result = await run(command, args, options);
  if (result.code !== 0) {
    throw new Error(
      `${command} ${args.join(' ')} exited with ${result.code}:\n${result.output.slice(-6000)}`,
    );
  }
  return result;
}

export function findProgram(name: string) {
  return (process.env.PATH ?? '')
    .split(delimiter)
    .map((directory) => join(directory, name))
    .find((path) => {
      try {
        accessSync(path, constants.X_OK);
        return true;
      } catch {
        return false;
      }
    });
}

export function requireProgram(name: string, whatToInstall: string) {
  const path = findProgram(name);
  if (!path) throw new Error(`These tests need \`${name}\` on the PATH. Install ${whatToInstall}.`);
  return path;
}
