SELECT length(concat('-', conv('9223372036854775808', 10, 2)));
