CREATE TABLE vouchers USING parquet AS
SELECT 'a!bc' AS code;

-- With ! as the escape character, !! stands for one !.
SELECT code LIKE 'a!!b%' ESCAPE '!' FROM vouchers;
