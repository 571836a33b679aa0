-- The schema and the document say qty, and the query says QTY.
SELECT from_json(
  concat('[{"qty":', id, ',"weight":1}]'),
  'array<struct<qty:int,weight:int>>'
).QTY
FROM range(6, 7);
