-- decode() goes through Java's decoder, which turns each invalid byte into U+FFFD.
SELECT length(decode(CAST(value AS BINARY), 'UTF-8')) FROM text.`${data}/queries.txt`;
