SELECT concat(substr('🚲n-n', 1, 2), regexp_replace(substr('🚲n-n', 3), 'n', 'N'));
