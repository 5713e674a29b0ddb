import { siteUrl } from '../ui/site-url.ts';

interface Hit {
  readonly url: string;
  /** HTML made by Pagefind from our own pages: escaped text with `<mark>` around the matches. */
  readonly excerpt: string;
  readonly meta: { readonly title: string };
}

interface Pagefind {
  /** Resolves with null where a later query has overtaken this one. */
  debouncedSearch(query: string): Promise<{ readonly results: readonly { data(): Promise<Hit> }[] } | null>;
}

const SHOWN_HITS = 10;

/** Brings `Search.astro` to life. The index loads at the first keystroke. */
export function connectSearch(): void {
  const dialog = part('dialog', HTMLDialogElement);
  const input = part('input', HTMLInputElement);
  const status = part('p', HTMLElement);
  const list = part('ol', HTMLElement);

  part('.open', HTMLElement).addEventListener('click', () => dialog.showModal());
  part('.close', HTMLElement).addEventListener('click', () => dialog.close());
  addEventListener('keydown', (event) => {
    if (event.key !== 'k' || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    dialog.showModal();
  });
  input.addEventListener('input', async () => {
    const query = input.value;
    try {
      const pagefind: Pagefind = await import(/* @vite-ignore */ siteUrl('/pagefind/pagefind.js'));
      // Keystrokes that waited for that import resume in any order, and an old one would cancel the newest.
      const hits = query === input.value ? await search(pagefind, query) : undefined;
      if (hits === undefined || query !== input.value) return;
      list.replaceChildren(...hits.map(hitItem));
      status.textContent = query.trim() && (hits.length > 0 ? 'Best matches' : 'No page matches.');
    } catch {
      status.textContent = 'The search index could not be loaded. Check the connection.';
    }
  });
}

async function search(pagefind: Pagefind, query: string): Promise<Hit[] | undefined> {
  const found = await pagefind.debouncedSearch(query);
  return found ? Promise.all(found.results.slice(0, SHOWN_HITS).map((result) => result.data())) : undefined;
}

function hitItem({ url, meta, excerpt }: Hit): HTMLLIElement {
  const link = Object.assign(document.createElement('a'), { href: url });
  link.append(
    Object.assign(document.createElement('strong'), { textContent: meta.title }),
    Object.assign(document.createElement('span'), { innerHTML: excerpt }),
  );
  const item = document.createElement('li');
  item.append(link);
  return item;
}

function part<Part extends HTMLElement>(selector: string, kind: new () => Part): Part {
  const element = document.querySelector(`site-search ${selector}`);
  if (!(element instanceof kind)) throw new Error(`The search dialog has no ${selector}.`);
  return element;
}
