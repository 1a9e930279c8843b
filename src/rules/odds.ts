import type { Rule } from './dice.ts';

/** Exact odds: each outcome happens `weight` times in `total`. */
export interface Odds<T> {
  readonly weights: ReadonlyMap<T, bigint>;
  readonly total: bigint;
}

type Outcome = number | string | boolean;

function add<T>(weights: Map<T, bigint>, outcome: T, weight: bigint): void {
  weights.set(outcome, (weights.get(outcome) ?? 0n) + weight);
}

const gcd = (a: bigint, b: bigint): bigint => (b ? gcd(b, a % b) : a);

/** Runs a rule on every way its dice can fall. It suits a few dice: join independent rolls with `sumOdds`. */
export function oddsOf<T extends Outcome>(rule: Rule<T>): Odds<T> {
  const runs: [outcome: T, oneIn: bigint][] = [];
  // An odometer whose wheels appear as the rule asks for dice.
  const wheels: { face: number; sides: number }[] = [];
  let total = 1n;
  do {
    let asked = 0;
    let ways = 1;
    const outcome = rule(({ sides }) => {
      const wheel = wheels[asked] ?? { face: 1, sides };
      wheels[asked++] = wheel;
      ways *= sides;
      return wheel.face;
    });
    const oneIn = BigInt(ways);
    runs.push([outcome, oneIn]);
    if (total % oneIn) total *= oneIn / gcd(total, oneIn);
    let last = wheels.at(-1);
    while (last && ++last.face > last.sides) {
      wheels.pop();
      last = wheels.at(-1);
    }
  } while (wheels.length);

  const weights = new Map<T, bigint>();
  for (const [outcome, oneIn] of runs) add(weights, outcome, total / oneIn);
  return { weights, total };
}

/** The odds of the sum of independent numbers. Equal sums merge at each step, which keeps it small. */
export function sumOdds(parts: readonly Odds<number>[]): Odds<number> {
  let weights = new Map([[0, 1n]]);
  let total = 1n;
  for (const part of parts) {
    const next = new Map<number, bigint>();
    for (const [term, termWeight] of part.weights)
      for (const [soFar, weight] of weights) add(next, soFar + term, weight * termWeight);
    weights = next;
    total *= part.total;
  }
  return { weights, total };
}

export function mapOdds<T, U extends Outcome>(odds: Odds<T>, change: (outcome: T) => U): Odds<U> {
  const weights = new Map<U, bigint>();
  for (const [outcome, weight] of odds.weights) add(weights, change(outcome), weight);
  return { weights, total: odds.total };
}

/** From 0 to 1, and exactly 1 only for a certainty, however close a large party comes. */
export function chanceOf<T>({ weights, total }: Odds<T>, outcome: T): number {
  const weight = weights.get(outcome) ?? 0n;
  return weight === total ? 1 : Math.min(Number(weight) / Number(total), 1 - Number.EPSILON);
}

export function meanOf({ weights, total }: Odds<number>): number {
  let weighted = 0;
  for (const [outcome, weight] of weights) weighted += outcome * Number(weight);
  return weighted / Number(total);
}
