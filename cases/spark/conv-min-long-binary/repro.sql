-- A negative target base asks for a signed result: here a minus sign and 64 digits.
SELECT length(conv('-9223372036854775808', 10, -2));
