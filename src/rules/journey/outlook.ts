import { tidy } from '../arithmetic.ts';
import { entryOf } from '../error.ts';
import type { Morning } from '../morning.ts';
import { STOCKS, type Stock } from '../party.ts';
import { daysLeft, type WhoGoesShort, whoGoesShort } from '../supplies.ts';
import type { CharacterId } from './events.ts';
import { usualPace } from './routine.ts';
import { dayOf, isDayOver, type JourneyState } from './state.ts';

/** The day of arrival at the latest pace, if the party keeps to the trail from here. */
export function earliestArrival(state: JourneyState): number {
  const { hexes } = entryOf(state.ruleset.travel.paces, usualPace(state));
  const travelled = dayOf(state) - (state.today && !state.today.navigation ? 1 : 0);
  const days = Math.max(0, Math.ceil(tidy((state.distance - state.hexes) / hexes)));
  const mustFindTrail = state.bearings.lost || (isDayOver(state) && state.hexes < state.distance);
  return Math.max(dayOf(state), travelled + Math.max(days, mustFindTrail ? 1 : 0));
}

export interface Shortage {
  stock: Stock;
  /** The first day whose meal it cannot cover. */
  day: number;
  who: WhoGoesShort;
}

/** When each known stock falls short if nothing is foraged or spared, soonest first. */
export function shortagesAhead(state: JourneyState): Shortage[] {
  const { ruleset, party, today } = state;
  const nextMeal = dayOf(state) + (today && !today.meal ? 0 : 1);
  const left = daysLeft(ruleset, party);
  return STOCKS.flatMap((stock) => {
    const days = left[stock];
    return days == null ? [] : { stock, day: nextMeal + days, who: whoGoesShort(ruleset, party, [stock]) };
  }).sort((a, b) => a.day - b.day);
}

/** The part of a character's last morning that ends with the day: not training, herbs or potions, which are kept. */
export function passingBenefits({ ruleset, benefits }: JourneyState, id: CharacterId): Morning | undefined {
  const morning = benefits?.mornings.find(({ by }) => by.id === id);
  if (!morning?.task) return morning;
  const { gives } = entryOf(ruleset.camp.tasks, morning.task.task);
  const passes =
    gives === 'temporaryHp' || (morning.task.success && (gives === 'meleeDamage' || gives === 'answers'));
  return passes ? morning : { ...morning, task: undefined };
}
