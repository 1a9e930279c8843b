// The part of a day that decides where the party is and what it has left. The tracker takes it
// a step at a time, and the forecast a day at a time.
import { tidy } from '../arithmetic.ts';
import type { CampEffects } from '../camp.ts';
import type { Check, CheckResult } from '../checks.ts';
import type { Roller } from '../dice.ts';
import { type ForageResult, forageBonus, forageCheck, rollForage } from '../forage.ts';
import { eatMeal, type Stocks } from '../meal.ts';
import {
  type Bearings,
  type Leg,
  type Navigator,
  navigatorOf,
  progressOf,
  rollNavigation,
  stanceOf,
} from '../navigation.ts';
import { type Party, type Stock, withRole } from '../party.ts';
import type { Ruleset } from '../ruleset.ts';
import { dailyNeeds, type Needs } from '../supplies.ts';

export const WHEN_LOST = ['stop', 'press-on'] as const;
export type WhenLost = (typeof WHEN_LOST)[number];

export type Ending = 'arrived' | 'hopeless';

/** What holds from day to day while the party stays the same, worked out once. */
export interface Crew {
  navigator: Navigator;
  needs: Needs;
  /** The Foragers' checks on a day travelled this way; none if it leaves no time to forage. */
  forageChecks(leg: Leg): Check[];
}

export function prepareCrew(ruleset: Ruleset, party: Party): Crew {
  const byBonus = new Map<number, Check[]>();
  return {
    navigator: navigatorOf(ruleset, party),
    needs: dailyNeeds(ruleset, party),
    forageChecks({ pace, stance }) {
      const bonus = forageBonus(ruleset, pace, stance);
      if (bonus === undefined) return [];
      let checks = byBonus.get(bonus);
      if (!checks) {
        checks = withRole(party, 'forager').map((who) => forageCheck(ruleset, party, who, bonus));
        byBonus.set(bonus, checks);
      }
      return checks;
    },
  };
}

export interface Position {
  /** Covered since setting out. */
  hexes: number;
  bearings: Bearings;
}

export const legOf = (bearings: Bearings, pace: string, whenLost?: WhenLost): Leg => ({
  pace,
  stance: stanceOf(bearings, whenLost === 'press-on'),
  bearings,
});

export interface Travelled extends Position {
  check: CheckResult;
  /** Hexes gained today. */
  moved: number;
}

/** The travel check and where it leads. A `verdict` is the referee's, and stands in place of the die's. */
export function travel(
  ruleset: Ruleset,
  navigator: Navigator,
  leg: Leg,
  covered: number,
  roll: Roller,
  verdict?: boolean,
): Travelled {
  const rolled = rollNavigation(ruleset, navigator, leg, roll);
  const { hexes, bearings } = verdict === undefined ? rolled : progressOf(ruleset, navigator, leg, verdict);
  const check = verdict === undefined ? rolled.check : { ...rolled.check, success: verdict };
  return { check, moved: hexes, hexes: tidy(covered + hexes), bearings };
}

/** An unknown stock stays unknown. */
export function stockHaul(stocks: Stocks, { stock, pounds }: ForageResult): Stocks {
  const held = stocks[stock];
  return held === undefined || !pounds ? stocks : { ...stocks, [stock]: tidy(held + pounds) };
}

/** How the journey ends, if a day that closes here ends it. */
export function endingOf({ hexes, bearings }: Position, distance: number): Ending | undefined {
  if (bearings.hopeless) return 'hopeless';
  return hexes >= distance && !bearings.lost ? 'arrived' : undefined;
}

export interface Orders {
  pace: string;
  whenLost: WhenLost;
  /** The creature that Foragers gather for; with none, nobody forages. */
  forageFor?: string | undefined;
  camp: CampEffects;
}

export interface DayEnd extends Position {
  stock: Stocks;
  short: Stock[];
}

/** A whole day with no encounter and a camp known beforehand: travel, forage, meal. */
export function plainDay(
  ruleset: Ruleset,
  crew: Crew,
  dawn: Position & { stock: Stocks },
  { pace, whenLost, forageFor, camp }: Orders,
  roll: Roller,
): DayEnd {
  const leg = legOf(dawn.bearings, pace, whenLost);
  const { hexes, bearings } = travel(ruleset, crew.navigator, leg, dawn.hexes, roll);
  let held = dawn.stock;
  if (forageFor)
    for (const check of crew.forageChecks(leg))
      held = stockHaul(held, rollForage(ruleset, check, forageFor, roll));
  const { stock, short } = eatMeal(crew.needs, held, camp);
  return { hexes, bearings, stock, short };
}
