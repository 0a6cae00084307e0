// The deck on the bench, and the changes to it that can be undone.

export const builder = document.getElementById("builder");
export const opened = JSON.parse(builder.dataset.opened);

const MOST_COPIES = 9999;
const listeners = [];
const earlier = [];

export const deck = { name: opened.name, cards: new Map(Object.entries(opened.cards)) };

export const onChange = (listener) => listeners.push(listener);
export const countOf = (name) => deck.cards.get(name) ?? 0;
export const size = () => [...deck.cards.values()].reduce((sum, count) => sum + count, 0);
export const canUndo = () => earlier.length > 0;
export const sketch = () => ({ pack: opened.pack, name: deck.name, cards: Object.fromEntries(deck.cards) });

export function changed() {
  for (const listener of listeners) listener();
}

export function replaceCards(entries) {
  earlier.push(deck.cards);
  const capped = [...entries].map(([name, count]) => [name, Math.min(count, MOST_COPIES)]);
  deck.cards = new Map(capped.filter(([, count]) => count > 0));
  changed();
}

export function setCount(name, count) {
  if (Math.max(count, 0) === countOf(name)) return;
  replaceCards(new Map(deck.cards).set(name, count));
  document.getElementById("said").textContent = `${countOf(name)} ${name}. ${size()} in the deck.`;
}

export function rename(name) {
  deck.name = name;
  changed();
}

export function undo() {
  deck.cards = earlier.pop() ?? deck.cards;
  changed();
}
