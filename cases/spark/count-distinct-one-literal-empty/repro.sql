CREATE TABLE refunds (amount INT) USING parquet;

SELECT count(DISTINCT 8) FROM refunds;
