// What the builder shows of a deck that the server has not checked.

/**
 * The list without its title, which the server adds.
 * @param {Map<string, number>} cards
 */
export const plainList = (cards) => [...cards].map(([name, count]) => `${count}x ${name}\n`).join("");

/**
 * Takes the place of the last deck's figures, which would be taken for this one's.
 * @param {Element} makeup
 * @param {Map<string, number>} cards
 */
export function showUnchecked(makeup, cards) {
  const template = /** @type {HTMLTemplateElement} */ (document.getElementById("unchecked"));
  const size = [...cards.values()].reduce((sum, count) => sum + count, 0);
  makeup.replaceChildren(template.content.cloneNode(true));
  makeup.querySelector("b")?.append(String(size));
  makeup.querySelector("b")?.after(size === 1 ? " card" : " cards");
  makeup.querySelector(".plain-list")?.append(plainList(cards));
}
