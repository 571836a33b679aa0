CREATE TEMPORARY VIEW baskets AS
SELECT * FROM VALUES (1, array(4)), (2, NULL) AS v(id, items);

SELECT id, explode(bundle)
FROM (
  SELECT id, array(item) AS bundle
  FROM (SELECT id, explode_outer(items) AS item FROM baskets) unpacked
) repacked;
