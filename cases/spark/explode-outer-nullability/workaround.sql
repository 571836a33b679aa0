CREATE TEMPORARY VIEW baskets AS
SELECT * FROM VALUES (1, array(4)), (2, NULL) AS v(id, items);

SELECT id, explode(bundle)
FROM (
  SELECT id, array(item) AS bundle
  FROM baskets LATERAL VIEW OUTER explode(items) unpacked AS item
) repacked;
