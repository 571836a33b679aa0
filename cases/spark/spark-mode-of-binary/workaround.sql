-- Every device sends AA twice and BB once. A wrong pick is a matter of chance, so ask 300 devices.
SELECT DISTINCT hex(usual)
FROM (
  SELECT id AS device, unhex(mode(hex(unhex(frame)))) AS usual
  FROM range(300) LATERAL VIEW explode(array('AA', 'BB', 'AA')) frames AS frame
  GROUP BY id
) devices;
