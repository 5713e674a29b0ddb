/**
 * Makes the body of a worker-scoped fixture whose resource starts once. Vitest alone would start it again for each
 * `test.extend`, since every extended `test` keeps its own values.
 */
export function sharedFixture<Resource extends AsyncDisposable, Needs extends unknown[]>(
  start: (...needs: Needs) => Promise<Resource>,
) {
  let started: Promise<Resource> | undefined;
  let users = 0;
  return async (use: (resource: Resource) => Promise<void>, ...needs: Needs) => {
    started ??= start(...needs);
    const resource = await started;
    users += 1;
    await use(resource);
    users -= 1;
    if (users === 0) await resource[Symbol.asyncDispose]();
  };
}
