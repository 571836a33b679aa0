-- Berlin moved its clocks forward on 28 March 2021.
SELECT size(
  sequence(TIMESTAMP '2021-03-28 00:00:00', TIMESTAMP '2021-03-29 00:00:00', INTERVAL 1 DAY)
);
