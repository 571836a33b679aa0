// Shows `data-tip` or `aria-label` as a tooltip. Unlike `title`, it has no delay and works on touch
// screens.
import { createElement, setAttributes } from "./dom.js";

const TOOLTIP_MARGIN_PIXELS = 8;

export function enableTooltips() {
  const tooltip = document.body.appendChild(
    setAttributes(createElement("div.tip"), { "aria-hidden": "true", hidden: "" }),
  );
  const hideTooltip = () => (tooltip.hidden = true);
  document.addEventListener("pointerover", ({ target }) => {
    const anchor =
      target instanceof Element && target.closest("[data-tip], td[aria-label], [role=img]");
    tooltip.hidden = !anchor;
    if (!anchor) return;
    tooltip.textContent = anchor.getAttribute("data-tip") ?? anchor.ariaLabel;
    const bounds = anchor.getBoundingClientRect();
    const left = Math.min(
      bounds.left + (bounds.width - tooltip.offsetWidth) / 2,
      document.documentElement.clientWidth - tooltip.offsetWidth - TOOLTIP_MARGIN_PIXELS,
    );
    const topIfAbove = bounds.top - tooltip.offsetHeight - TOOLTIP_MARGIN_PIXELS;
    setAttributes(tooltip, {
      "--left": `${Math.max(TOOLTIP_MARGIN_PIXELS, left)}px`,
      "--top": `${topIfAbove < 0 ? bounds.bottom + TOOLTIP_MARGIN_PIXELS : topIfAbove}px`,
    });
  });
  ["scroll", "keydown", "popstate"].forEach((type) => addEventListener(type, hideTooltip, true));
}
