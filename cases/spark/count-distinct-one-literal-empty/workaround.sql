CREATE TABLE refunds (amount INT) USING parquet;

SELECT count(*) FROM (SELECT DISTINCT 8 FROM refunds) distinct_values;
