CREATE TABLE loads (amount INT, batch INT) USING parquet PARTITIONED BY (batch);

-- Batch 77 turns out to be empty.
INSERT INTO TABLE loads PARTITION (batch = 77)
SELECT CAST(id AS INT) FROM range(1, 1);

SELECT max(batch) FROM loads;
