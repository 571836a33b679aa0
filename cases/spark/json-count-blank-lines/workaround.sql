-- Two records, with two blank lines between them.
CREATE TEMPORARY VIEW events USING json OPTIONS (path '${data}/events.jsonl');

SELECT count(id) FROM events;
