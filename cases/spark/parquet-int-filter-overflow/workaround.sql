CREATE TABLE written USING parquet OPTIONS (path '${tmp}/files') AS
SELECT 12 AS bytes;

CREATE TEMPORARY VIEW files (bytes INT) USING parquet OPTIONS (path '${tmp}/files');

-- The bound is 2^32, whose low 32 bits are all zero.
SELECT bytes FROM files WHERE bytes < 4294967296;
