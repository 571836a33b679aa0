-- The third character is the hyphen.
SELECT regexp_replace('🚲n-n', 'n', 'N', 3);
