CREATE TEMPORARY VIEW stocked AS
SELECT * FROM VALUES (4) AS v(item);

CREATE TEMPORARY VIEW sold AS
SELECT * FROM VALUES (5), (CAST(NULL AS INT)) AS v(item);

SELECT explode(array(coalesce(stocked.item, sold.item)))
FROM stocked
FULL OUTER JOIN sold ON stocked.item = sold.item;
