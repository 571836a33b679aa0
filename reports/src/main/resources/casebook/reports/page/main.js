// Entry point: renders the view that the URL fragment selects.
import { renderCaseView } from "./case.js";
import { createElement, createLink, expandAll, setAttributes, setChildren } from "./dom.js";
import { renderFindingsView } from "./findings.js";
import { renderHistoryView } from "./history.js";
import { renderMatrixView } from "./matrix.js";
import { data } from "./model.js";
import { renderOverview } from "./overview.js";
import { buildRouteUrl, getCurrentRoute } from "./routes.js";
import { createThemeButton } from "./theme.js";
import { enableTooltips } from "./tips.js";
import { renderUpgradeView } from "./upgrade.js";

const { findings } = data;

/** @type {{path: string, name: string, render: (query: URLSearchParams) => Child}[]} */
const VIEWS = findings
  ? [{ path: "", name: "Findings", render: (query) => renderFindingsView(findings, query) }]
  : [
      { path: "", name: "Overview", render: renderOverview },
      { path: "matrix", name: "Matrix", render: renderMatrixView },
      { path: "upgrade", name: "Upgrade", render: renderUpgradeView },
      { path: "history", name: "History", render: renderHistoryView },
    ];

const main = /** @type {HTMLElement} */ (document.querySelector("main"));
const viewLinks = VIEWS.map(({ path, name }) => createLink(buildRouteUrl(path), name));

/**
 * The view from which a case link was last followed, cached so that Back restores its state.
 * @type {{hash: string, content: Element, restore: () => void} | undefined}
 */
let cachedView;

function renderCurrentRoute() {
  const { view, id, query } = getCurrentRoute();
  const selectedView = VIEWS.find(({ path }) => path === view) ?? VIEWS[0];
  const isCase = view === "case";
  const restoredView =
    history.state?.isCached && cachedView?.hash === location.hash ? cachedView : undefined;
  if (!isCase) cachedView = undefined;
  setChildren(
    main,
    restoredView?.content ??
      createElement("div", isCase ? renderCaseView(id) : selectedView.render(query)),
  );
  main.className = isCase ? "case" : selectedView.path && `${selectedView.path}-view`;
  viewLinks.forEach((viewLink, index) =>
    setAttributes(viewLink, {
      "aria-current": !isCase && VIEWS[index] === selectedView ? "page" : "false",
    }),
  );
  const heading = /** @type {HTMLElement} */ (main.querySelector("h1"));
  document.title = `${heading.textContent} · Casebook`;
  if (restoredView) restoredView.restore();
  else scrollTo(0, 0);
  return restoredView ? undefined : setAttributes(heading, { tabindex: -1 });
}

main.addEventListener("click", ({ target }) => {
  const caseLink = target instanceof Element && target.closest("a[href^='#/case/']");
  if (!(caseLink instanceof HTMLElement) || getCurrentRoute().view === "case") return;
  const matrixFrame = main.querySelector(".matrix-frame");
  const [top, frameLeft, frameTop] = [
    scrollY,
    matrixFrame?.scrollLeft ?? 0,
    matrixFrame?.scrollTop ?? 0,
  ];
  history.replaceState({ isCached: true }, "");
  cachedView = {
    hash: location.hash,
    content: main.children[0],
    restore() {
      caseLink.focus({ preventScroll: true });
      matrixFrame?.scrollTo(frameLeft, frameTop);
      scrollTo(0, top);
    },
  };
});

addEventListener("keydown", (event) => {
  const searchInput = main.querySelector("input");
  if (
    event.key === "/" &&
    searchInput &&
    event.target !== searchInput &&
    !event.ctrlKey &&
    !event.metaKey
  ) {
    event.preventDefault();
    searchInput.select();
    searchInput.focus();
  }
});

addEventListener("hashchange", () => renderCurrentRoute()?.focus({ preventScroll: true }));
addEventListener("beforeprint", expandAll);
history.scrollRestoration = "manual";
document
  .querySelector("header")
  ?.append(
    setAttributes(createElement("nav", viewLinks), { "aria-label": "Views" }),
    createThemeButton(),
  );
enableTooltips();
renderCurrentRoute();
