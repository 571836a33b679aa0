SELECT slice(array(5, 6, 7, 8), 3, 2147483647);
