SELECT invoice
FROM (
  VALUES
    ('settled', CAST(75.50 AS DECIMAL(19, 2)), CAST(75.50 AS DECIMAL(19, 2))),
    ('underpaid', 410.00, 140.00),
    ('unpaid', 90.00, NULL)
) AS ledger (invoice, billed, paid)
WHERE billed <> paid OR (billed IS NULL) <> (paid IS NULL);
