SELECT strptime('200-2021', '%j-%Y')::DATE;
