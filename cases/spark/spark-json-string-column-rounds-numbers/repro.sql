CREATE TEMPORARY VIEW transfers (payload STRING) USING json OPTIONS (path '${data}/transfers.json');
SELECT payload FROM transfers;
