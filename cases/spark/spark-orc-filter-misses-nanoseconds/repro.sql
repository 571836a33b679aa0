SELECT traded FROM orc.`${tmp}/trades.orc` WHERE traded = TIMESTAMP '2024-05-06 07:08:09.25';
