import type { ClientDirective } from 'astro';

const SIGNS_OF_A_READER = ['pointermove', 'pointerdown', 'keydown', 'focusin', 'scroll'];

const FAILURE =
  'This tool could not be loaded, so it still shows its example’s answer. The network may be off.';

/**
 * `client:engaged` starts a tool at the reader's first move anywhere on the page. Its example is already answered in
 * the HTML, so a guide opens without the tool's code, and has it long before the reader gets there.
 */
const engaged: ClientDirective = (load, _options, island) => {
  const waiting = new AbortController();
  async function start(): Promise<void> {
    waiting.abort();
    await (await load())();
    // Astro reports a failed import to the console only, and leaves the island marked as static.
    if (!island.hasAttribute('ssr')) return;
    const notice = Object.assign(document.createElement('p'), {
      className: 'lab-toned',
      role: 'alert',
      textContent: FAILURE,
    });
    notice.dataset.tone = 'warning';
    island.before(notice);
  }
  for (const sign of SIGNS_OF_A_READER) addEventListener(sign, start, { signal: waiting.signal });
};

export default engaged;
