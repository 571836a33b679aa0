SELECT make_date(left(stamp, 4)::INTEGER, 1, 1) + (right(stamp, 3)::INTEGER - 1)
FROM (VALUES ('2021-200')) files (stamp);
