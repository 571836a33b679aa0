SELECT transform(sequence(-1L, 1L), n -> n * 6000000000000000000L);
