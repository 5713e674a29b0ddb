// A tool's form is in the HTML before its code runs, and starting that code resets the form. This keeps what the reader
// has entered by then, and enters it again.
type Control = HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement;

const editsByIsland = new Map<Element, Map<Control, () => void>>();

addEventListener('input', ({ target }) => {
  if (!isControl(target)) return;
  const island = target.closest('astro-island[ssr]');
  if (!island) return;
  const edits = editsByIsland.get(island) ?? new Map<Control, () => void>();
  if (edits.size === 0) island.addEventListener('astro:hydrate', () => replay(edits), { once: true });
  // Deleted first, so that edits keep the order in which they were last made.
  edits.delete(target);
  editsByIsland.set(island, edits.set(target, restorerOf(target)));
});

function isControl(target: unknown): target is Control {
  return [HTMLInputElement, HTMLTextAreaElement, HTMLSelectElement].some((kind) => target instanceof kind);
}

function restorerOf(control: Control): () => void {
  const state = { value: control.value, ...('checked' in control && { checked: control.checked }) };
  return () => Object.assign(control, state);
}

async function replay(edits: ReadonlyMap<Control, () => void>): Promise<void> {
  for (const [control, restore] of edits) {
    restore();
    for (const type of ['input', 'change']) control.dispatchEvent(new Event(type, { bubbles: true }));
    // Lets the tool draw, so that the next edit builds on this one.
    await new Promise((resolve) => setTimeout(resolve));
  }
}
