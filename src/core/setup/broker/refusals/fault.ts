/** Why the cluster would not start, would be open, or would not let the client in; then what to do. */
export type Fault = readonly [reason: string, remedy: string];

export function firstRepeat<Value>(values: readonly Value[]): Value | undefined {
  const seen = new Set<Value>();
  return values.find((value) => seen.size === seen.add(value).size);
}
