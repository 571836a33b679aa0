SELECT
  requested,
  is_subnet_of(IPPREFIX '10.20.0.0/24', requested) AS allowed
FROM (
  VALUES IPPREFIX '10.20.0.0/26', IPPREFIX '10.20.0.0/16', IPPREFIX '10.21.0.0/16'
) AS requests (requested);
