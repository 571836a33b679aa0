SELECT transform(sequence(0, 4, 2), n -> add_months(DATE '2022-02-01', n));
