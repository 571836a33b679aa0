SELECT slice(array(5, 6, 7, 8), 3, size(array(5, 6, 7, 8)));
