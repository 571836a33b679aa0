SELECT strptime('2021-200', '%Y-%j')::DATE;
