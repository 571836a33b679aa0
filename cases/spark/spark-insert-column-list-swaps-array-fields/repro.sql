CREATE TABLE routes (origin STRUCT<x: INT, y: INT>, stops ARRAY<STRUCT<x: INT, y: INT>>) USING parquet;
INSERT INTO routes (origin, stops)
SELECT point, array(point) FROM (SELECT named_struct('y', 5, 'x', 60) AS point) source;
SELECT origin, stops FROM routes;
