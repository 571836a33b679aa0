SELECT date_diff(
  'hour',
  date_trunc('hour', TIMESTAMP '1969-12-31 22:30:00'),
  date_trunc('hour', TIMESTAMP '1970-01-01 01:30:00'));
