// Renders source and data files, with syntax highlighting and labels for invisible characters.
import { createCopyButton, createElement, makeFocusable, setAttributes } from "./dom.js";
import { formatCount } from "./format.js";

const INVISIBLE_CHARACTER = /(\\x[0-9A-F]{2}|[^\P{C}\n\t]|[^\P{Z} ])/u;
const CONTROL_NAMES = new Map([
  ["\0", "NUL"],
  ["\r", "CR"],
  ["\uFEFF", "BOM"],
]);

/** Patterns by file extension. The capture groups are comments, strings, keywords and numbers. */
const GRAMMARS = new Map([
  [
    "sql",
    /(--.*|\/\*[^]*?(?:\*\/|$))|('(?:[^'\\]|\\.)*'|"[^"\n]*")|\b(add|all|alter|and|anti|as|asc|between|by|case|cast|column|create|cross|delete|desc|distinct|drop|else|end|except|exists|false|filter|from|full|group|having|if|in|inner|insert|intersect|into|is|join|lateral|left|like|limit|not|null|on|options|or|order|outer|over|overwrite|partition|partitioned|replace|right|select|semi|set|table|temp|temporary|then|true|union|update|using|values|view|when|where|window|with)\b|\b(\d+(?:\.\d+)?)\b/gi,
  ],
  [
    "java",
    /(\/\/.*|\/\*[^]*?(?:\*\/|$))|("(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*')|\b(boolean|break|byte|catch|char|class|continue|double|else|extends|false|final|finally|float|for|if|implements|import|instanceof|int|interface|long|new|null|private|protected|public|return|static|super|this|throw|throws|true|try|void|while)\b|\b(\d[\w.]*)\b/g,
  ],
]);
const TOKEN_CLASSES = ["comment", "string", "keyword", "digits"];

/**
 * Returns `text` with each invisible character replaced by its name or code point.
 * @param {string} text
 * @param {boolean} isData whether `\xFE` in `text` denotes a byte that is invalid UTF-8
 * @returns {Child[]}
 */
export function renderInvisibleCharacters(text, isData) {
  return text.split(INVISIBLE_CHARACTER).map((part, index) => {
    if (index % 2 === 0) return part;
    if (part.startsWith("\\x")) {
      if (!isData) return part;
      const tooltip =
        part === "\\x5C"
          ? "A backslash"
          : `The byte 0x${part.slice(2)}, which is not valid UTF-8 here`;
      return setAttributes(createElement("span.byte", part), { "data-tip": tooltip });
    }
    const codePoint = `U+${part.codePointAt(0)?.toString(16).toUpperCase().padStart(4, "0")}`;
    return setAttributes(createElement("span.byte", CONTROL_NAMES.get(part) ?? codePoint), {
      "data-tip": `The character ${codePoint}`,
    });
  });
}

/** @type {(name: string, text: string) => Child[]} */
export function highlightSyntax(name, text) {
  const grammar = GRAMMARS.get(name.slice(name.lastIndexOf(".") + 1));
  const parts = grammar ? text.split(grammar) : [text];
  return parts.map((part, index) => {
    const token = TOKEN_CLASSES[(index % (TOKEN_CLASSES.length + 1)) - 1];
    return (
      part &&
      (token
        ? createElement(`span.${token}`, renderInvisibleCharacters(part, false))
        : renderInvisibleCharacters(part, false))
    );
  });
}

/**
 * @param {string} name
 * @param {Child} note
 * @param {Child} body
 * @param {string} [copyText] if given, the card has a button that copies it
 */
export function renderFileCard(name, note, body, copyText) {
  const caption = createElement(
    "figcaption",
    createElement("span.mono", name),
    createElement("span.faint", note),
  );
  const card = createElement("figure.card.file", caption, body);
  if (copyText) {
    const plainText = makeFocusable(createElement("pre", copyText));
    const revealText = () => (caption.nextSibling?.replaceWith(plainText), plainText);
    caption.append(createCopyButton(copyText, revealText));
  }
  return card;
}

/** @type {(file: SourceFile, note?: string) => HTMLElement} */
export const renderSourceCard = (file, note) =>
  renderFileCard(
    file.name,
    note,
    makeFocusable(createElement("pre", highlightSyntax(file.name, (file.text ?? "").trimEnd()))),
    file.text,
  );

/** @type {(files: DataFiles) => Child} */
export const renderDataCards = ({ files, omitted }) => [
  files.map(({ name, text, bytes = 0, cut }) =>
    renderFileCard(
      name,
      (text === undefined ? "binary, " : cut ? "the start of " : "") + formatCount(bytes, "byte"),
      text && makeFocusable(createElement("pre", renderInvisibleCharacters(text, true))),
    ),
  ),
  omitted > 0 && createElement("p.faint", `And ${formatCount(omitted, "more file")}.`),
];
