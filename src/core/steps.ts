/** Long work that pauses often, so that a page can stay responsive between its steps. */
export type Steps<Result> = Generator<unknown, Result>;

/** Runs all steps at once. */
export function finish<Result>(steps: Steps<Result>): Result {
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}
