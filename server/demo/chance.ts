import { createHash } from 'node:crypto';

export function hexOf(seed: string, length: 32 | 64): string {
  return createHash('sha256').update(`merlon demo ${seed}`).digest('hex').slice(0, length);
}

export function uuidOf(seed: string): string {
  return hexOf(seed, 32).replace(/^(.{8})(.{4})(.{4})(.{4})/, '$1-$2-$3-$4-');
}

// Lehmer's generator.
const MODULUS = 2 ** 31 - 1;
const MULTIPLIER = 48_271;

/** Numbers that look random but follow from the seed, so that the demo is the same each time. */
export class Chance {
  private drawn = 0;

  constructor(private readonly seed: string) {}

  /** For drawing by the hundred thousand, where a hash for each number would be too slow. */
  static quick(seed: string): Chance {
    const chance = new Chance(seed);
    let state = chance.between(1, MODULUS - 1);
    chance.next = () => (state = (state * MULTIPLIER) % MODULUS) / MODULUS;
    return chance;
  }

  /** From 0 up to 1. */
  next = (): number => parseInt(hexOf(`${this.seed} ${this.drawn++}`, 32).slice(0, 8), 16) / 2 ** 32;

  between(low: number, high: number): number {
    return low + Math.floor(this.next() * (high - low + 1));
  }

  happens(probability: number): boolean {
    return this.next() < probability;
  }

  /** With a `skew` above 1, earlier items come up more often. */
  pick<T>(items: readonly T[], skew = 1): T {
    const item = items[Math.floor(this.next() ** skew * items.length)];
    if (item === undefined) throw new Error('There is nothing to pick from.');
    return item;
  }
}
