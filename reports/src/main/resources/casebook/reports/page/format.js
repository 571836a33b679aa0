// Formats timestamps, counts, durations, settings and command lines.

const TIMESTAMP_FORMAT = new Intl.DateTimeFormat("en-GB", {
  day: "numeric",
  month: "short",
  year: "numeric",
  hour: "2-digit",
  minute: "2-digit",
  timeZoneName: "short",
});

/** @type {(instant: string) => string} */
export const formatTimestamp = (instant) =>
  Number.isNaN(Date.parse(instant)) ? instant : TIMESTAMP_FORMAT.format(new Date(instant));

/** @type {(number: number, noun: string) => string} */
export const formatCount = (number, noun) =>
  `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;

/** @param {number} millis */
export function formatDuration(millis) {
  const seconds = Math.round(millis / 1000);
  if (millis < 1000) return `${millis} ms`;
  if (seconds < 60) return `${(millis / 1000).toFixed(1)} s`;
  if (seconds < 3600) return `${Math.floor(seconds / 60)} min ${seconds % 60} s`;
  return `${Math.floor(seconds / 3600)} h ${Math.floor(seconds / 60) % 60} min`;
}

/** @type {(text: string) => string} */
export const capitalize = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** @type {(conf: Record<string, string>) => string} */
export const formatSettings = (conf) =>
  Object.entries(conf)
    .map(([key, value]) => `${key}=${value}`)
    .join(", ");

/**
 * Joins `args` into a POSIX shell command line, quoting each argument that needs it.
 * @type {(args: string[]) => string}
 */
export const formatCommandLine = (args) =>
  args
    .map((arg) => (/^[\w./:=+-]+$/.test(arg) ? arg : `'${arg.replaceAll("'", "'\\''")}'`))
    .join(" ");
