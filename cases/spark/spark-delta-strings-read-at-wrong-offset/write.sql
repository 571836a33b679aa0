CREATE TABLE words USING parquet
OPTIONS (path '${tmp}/words', compression 'none', `parquet.writer.version` 'v2')
AS SELECT id, elt(CAST(id AS INT), 'harbour', 'meadow', 'quarry') AS word FROM range(1, 4, 1, 1);
