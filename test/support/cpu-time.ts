/** The processor time that this thread spends on `work`, which a busy machine does not stretch. */
export function cpuMillis(work: () => unknown) {
  const before = process.threadCpuUsage();
  work();
  const { user, system } = process.threadCpuUsage(before);
  return (user + system) / 1000;
}
