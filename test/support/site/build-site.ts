import { ROOT } from '../paths.ts';
import { mustRun } from '../process.ts';

/** Builds the site. `extra` holds further arguments and variables, such as another folder and base path. */
export async function buildSite({ args = [] as string[], env = {} } = {}) {
  // Vitest's own variables would otherwise reach Vite's `import.meta.env` in the build.
  const unset = ['NODE_ENV', 'BASE_URL', 'MODE', 'DEV', 'PROD', 'SSR', 'TEST', 'VITEST'].flatMap((name) => [
    '-u',
    name,
  ]);
  await mustRun('env', [...unset, 'astro', 'build', ...args], { cwd: ROOT, env, timeoutMs: 900_000 });
}

/** Global setup: one build serves every project of a run. `SITE_IS_BUILT=1` reuses `dist/` as it is. */
export default async function buildOnce() {
  if (process.env.SITE_IS_BUILT) return;
  await buildSite();
  process.env.SITE_IS_BUILT = '1';
}
