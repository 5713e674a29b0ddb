import type { ClientDirective } from 'astro';

/** `client:eager` starts a tool at once, but in two tasks: as one, loading and starting would hold up a slow phone. */
const eager: ClientDirective = async (load) => {
  const start = await load();
  setTimeout(start);
};

export default eager;
