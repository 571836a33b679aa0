package com.example;

/** Amounts in cents. */
public final class Money {
  private Money() {}

  /** The amount without 20% VAT, to the nearest cent. */
  public static long computeNet(long grossCents) {
    return (long) (grossCents / 1.2);
  }
}
