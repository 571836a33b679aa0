CREATE TABLE stays (guest VARCHAR, arrival TIMESTAMP, departure TIMESTAMP);
INSERT INTO stays VALUES
  ('ana', '2023-05-01', '2023-05-03'),
  ('ben', '2023-05-09', '2023-05-04'),
  ('cy', '2023-05-10', '2023-05-12');

SELECT count(*) FROM (SELECT unnest(range(arrival, departure, INTERVAL 1 DAY)) FROM stays);
