CREATE TABLE surveys AS
SELECT CASE WHEN n % 4 = 0 THEN 'unknown' ELSE 'yes' END AS answer FROM range(8192) numbers (n);
CHECKPOINT;
UPDATE surveys SET answer = NULL WHERE answer = 'unknown';
CHECKPOINT;

SELECT answer, count(*) FROM surveys GROUP BY answer;
