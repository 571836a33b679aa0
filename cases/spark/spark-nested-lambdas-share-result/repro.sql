CREATE TABLE auctions USING parquet AS
SELECT array(10) AS openings, array(40) AS reserves, array(30, 50, 70) AS bids;
SELECT zip_with(openings, reserves, (opening, reserve) ->
  IF(opening > reserve, filter(bids, bid -> bid > opening), filter(bids, bid -> bid > reserve)))
FROM auctions;
