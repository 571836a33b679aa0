CREATE TABLE blobs (size INT, shard BINARY) USING parquet PARTITIONED BY (shard);

INSERT INTO blobs PARTITION (shard = 'key') SELECT 1;

SELECT CAST(shard AS STRING) FROM blobs;
