-- The file's one line is the bytes 61 FE 62: "a", a byte that UTF-8 never uses, and "b".
SELECT length(value) FROM text.`${data}/queries.txt`;
