// Parses a query, which may contain URLs or stack trace lines, into search terms.

const TRACE_PREFIX = /\b(?:caused by|suppressed):|\bexception in thread "[^"]*"/g;
const JIRA_URL = /\bhttps?:\/\/\S*?(?:\/browse\/|\/issues\/|selectedissue=)([a-z]\w*-\d+)\S*/g;
const GITHUB_URL = /\bhttps?:\/\/github\.com\/([\w.-]+\/[\w.-]+)\/(?:issues|pull)\/(\d+)\S*/g;
const TERM = /[^\s"'`“”„‘’«»()[\],;:]+/g;

/**
 * Replaces each ticket's URL in lowercase `text` with its key, such as spark-23649 or a/b#1.
 * @type {(text: string) => string}
 */
export const shortenTicketUrls = (text) =>
  text.replace(JIRA_URL, " $1 ").replace(GITHUB_URL, " $1#$2 ");

/**
 * Returns the lowercase terms of `query`, without quotation marks or a stack trace's prefixes.
 * @param {string} query
 */
export function parseSearchTerms(query) {
  const text = shortenTicketUrls(query.toLowerCase().replace(TRACE_PREFIX, " "));
  return (text.match(TERM) ?? []).map((term) => term.replace(/\.$/, ""));
}
