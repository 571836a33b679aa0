CREATE TABLE hourly (views BIGINT) USING parquet;
CREATE TEMPORARY VIEW page_views AS SELECT timestamp_seconds(id * 1200) AS seen FROM range(5);
INSERT INTO hourly
SELECT sum(views)
FROM (
  SELECT window AS slot, count(*) AS views FROM page_views GROUP BY window(seen, '5 minutes')
) slots
GROUP BY window(slot.start, '1 hour');
SELECT views FROM hourly;
