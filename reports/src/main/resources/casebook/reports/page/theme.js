// The theme defaults to the system preference until the user selects one.
import { createButton, setAttributes } from "./dom.js";

const THEME_KEY = "casebook-theme";

/** @param {(storage: Storage) => void} action */
function withLocalStorage(action) {
  try {
    action(localStorage);
  } catch {
    // Sandboxed frames (CI artifact viewers) deny localStorage, so the theme is not persisted.
  }
}

export function createThemeButton() {
  const { dataset } = document.documentElement;
  withLocalStorage((storage) => (dataset.theme = storage.getItem(THEME_KEY) ?? ""));
  const toggle = createButton("", () => {
    const isDark = dataset.theme
      ? dataset.theme === "dark"
      : matchMedia("(prefers-color-scheme: dark)").matches;
    const theme = (dataset.theme = isDark ? "light" : "dark");
    withLocalStorage((storage) => storage.setItem(THEME_KEY, theme));
  });
  return setAttributes(toggle, { class: "theme", "aria-label": "Switch between light and dark" });
}
