// Renders long lists in batches, so that the initial rendering cost is independent of list length.
import { createButton, createElement, expandOnPrint, setChildren } from "./dom.js";

const BATCH_SIZE = 24;

/**
 * Renders the first batch of `items` into `list`. Returns the footer with the "Show all" button.
 * @template T
 * @param {HTMLElement} list
 * @param {T[]} items
 * @param {(item: T) => HTMLElement} renderItem
 * @param {number} [initialCount] if given, the size of the first batch, and only the button renders
 *     more; otherwise scrolling to the footer also renders the next batch
 */
export function renderInBatches(list, items, renderItem, initialCount) {
  let renderedCount = 0;
  const footer = createElement("div.more");
  const observer = new IntersectionObserver(
    (entries) => entries.some((entry) => entry.isIntersecting) && appendItems(BATCH_SIZE),
    { rootMargin: "300px" },
  );
  /** @param {number} itemCount */
  function appendItems(itemCount) {
    list.append(...items.slice(renderedCount, (renderedCount += itemCount)).map(renderItem));
    observer.disconnect();
    if (renderedCount >= items.length) footer.replaceChildren();
    else if (!initialCount) observer.observe(footer);
  }
  setChildren(list);
  footer.append(
    createButton(`Show all ${items.length}`, () => {
      const firstAppendedIndex = renderedCount;
      appendItems(items.length);
      list.children[firstAppendedIndex]?.querySelector("a")?.focus();
    }),
  );
  appendItems(initialCount ?? BATCH_SIZE);
  return expandOnPrint(footer, () => appendItems(items.length));
}
