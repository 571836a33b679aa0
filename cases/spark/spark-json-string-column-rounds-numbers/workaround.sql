CREATE TEMPORARY VIEW transfers (payload STRUCT<ether: DECIMAL(38, 18)>) USING json OPTIONS (path '${data}/transfers.json');
SELECT concat('{"ether":', CAST(payload.ether AS STRING), '}') FROM transfers;
