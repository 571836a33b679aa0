// DOM helpers. Strings become text nodes or attribute values, and are never parsed as HTML.

/**
 * @param {string} selector a tag name with any classes, such as "p.note.wide"
 * @param {...Child} children
 */
export function createElement(selector, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag);
  if (classes.length) element.className = classes.join(" ");
  return setChildren(element, children);
}

/**
 * Replaces an element's children.
 * @template {Element} T
 * @param {T} element
 * @param {...Child} children
 */
export function setChildren(element, ...children) {
  element.replaceChildren();
  appendAll(element, children);
  return element;
}

/** @type {(element: Element, child: Child) => void} */
function appendAll(element, child) {
  if (Array.isArray(child)) child.forEach((nestedChild) => appendAll(element, nestedChild));
  else if (child || child === 0) element.append(child instanceof Node ? child : String(child));
}

/**
 * Sets attributes. A name that starts with two hyphens is a style property.
 * @template {HTMLElement} T
 * @param {T} element
 * @param {Record<string, string | number>} attributes
 */
export function setAttributes(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("--")) element.style.setProperty(name, String(value));
    else element.setAttribute(name, String(value));
  }
  return element;
}

/** @type {(href: string, ...children: Child[]) => HTMLElement} */
export const createLink = (href, ...children) =>
  setAttributes(createElement("a", children), { href });

/** @type {(label: Child, action: (button: HTMLElement) => void) => HTMLElement} */
export function createButton(label, action) {
  const element = createElement("button", label);
  element.addEventListener("click", () => action(element));
  return element;
}

/**
 * Creates a closed `details` element that calls `content` when it is first opened.
 * @type {(label: Child, content: () => Child) => HTMLElement}
 */
export function createLazyDetails(label, content) {
  const element = createElement("details", createElement("summary", label));
  const renderContent = () => element.children.length === 1 && appendAll(element, content());
  element.addEventListener("toggle", renderContent);
  return expandOnPrint(element, () => {
    renderContent();
    setAttributes(element, { open: "" });
  });
}

/**
 * Registers the action that renders the deferred content of `element` before printing.
 * @type {(element: HTMLElement, expand: () => void) => HTMLElement}
 */
export function expandOnPrint(element, expand) {
  element.addEventListener("expand", expand);
  return setAttributes(element, { "data-expandable": "" });
}

/** Runs every action of `expandOnPrint`, including those that an expansion registers. */
export function expandAll() {
  const pending = document.querySelectorAll("[data-expandable]");
  for (const element of pending) {
    element.removeAttribute("data-expandable");
    element.dispatchEvent(new Event("expand"));
  }
  if (pending.length) expandAll();
}

/**
 * @param {string} text the text that the button writes to the clipboard
 * @param {() => Element} revealText returns a visible element that holds `text`
 */
export function createCopyButton(text, revealText) {
  const copyButton = createButton("Copy", async () => {
    try {
      await navigator.clipboard.writeText(text);
      copyButton.textContent = "Copied";
    } catch {
      // The Clipboard API is unavailable over plain HTTP.
      getSelection()?.selectAllChildren(revealText());
      copyButton.textContent = "Selected";
    }
    setTimeout(() => (copyButton.textContent = "Copy"), 2000);
  });
  return setAttributes(copyButton, { "aria-live": "polite" });
}

/**
 * Adds `element` to the tab order, so that it can be scrolled with the keyboard.
 * @type {(element: HTMLElement) => HTMLElement}
 */
export const makeFocusable = (element) => setAttributes(element, { tabindex: 0 });

/** @type {(heading: Child, ...children: Child[]) => HTMLElement} */
export const createSection = (heading, ...children) =>
  createElement("section", createElement("h2", heading), children);

/** @type {(headings: string[], body: HTMLElement) => HTMLElement} */
export const createTable = (headings, body) =>
  makeFocusable(
    createElement(
      "div.card.scroll",
      createElement(
        "table.grid",
        createElement(
          "thead",
          createElement(
            "tr",
            headings.map((heading) => createElement("th", heading)),
          ),
        ),
        body,
      ),
    ),
  );

/** @type {(items: Child[], separator?: string) => Child[]} */
export const joinChildren = (items, separator = " · ") =>
  items.filter(Boolean).flatMap((item, index) => (index ? [separator, item] : [item]));

/**
 * Creates a labelled `select` element. An option is [value, text] or [value, text, group].
 * @param {string} label
 * @param {string[][]} options
 * @param {string} selectedValue
 * @param {(value: string) => void} action
 */
export function createSelect(label, options, selectedValue, action) {
  const select = setAttributes(document.createElement("select"), { name: label.toLowerCase() });
  /** @type {Map<string, HTMLElement>} */
  const groups = new Map();
  for (const [value, text, group] of options) {
    if (group && !groups.has(group))
      groups.set(
        group,
        select.appendChild(setAttributes(createElement("optgroup"), { label: group })),
      );
    (groups.get(group) ?? select).append(new Option(text, value, false, value === selectedValue));
  }
  select.addEventListener("change", () => action(select.value));
  return createElement("label.field", createElement("span", label), select);
}
