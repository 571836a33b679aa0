-- Denver moved its clocks forward on 13 March 2022.
SELECT sequence(DATE '2022-02-01', DATE '2022-06-01', INTERVAL 2 MONTH);
