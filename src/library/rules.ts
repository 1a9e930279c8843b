// `bivouac/rules`. What is named here is public: add to it, and keep what is there.
export {
  type CampEffects,
  type CampResult,
  campChances,
  campChecks,
  campEffects,
  campOdds,
  rollCamp,
} from '../rules/camp.ts';
export { type Check, type CheckResult, checkChance, diceOdds, rollCheck } from '../rules/checks.ts';
export { defaultRuleset, sampleParty } from '../rules/defaults.generated.ts';
export {
  type Die,
  type Fed,
  feed,
  parseDice,
  type Roller,
  type Rule,
  randomRoller,
  rollDice,
} from '../rules/dice.ts';
export { rollEncounters } from '../rules/encounters.ts';
export { RuleError } from '../rules/error.ts';
export { forageBonus, forageCheck, rollForage } from '../rules/forage.ts';
export { type Forecast, forecast, type Journeying } from '../rules/forecast/forecast.ts';
export type { Journey, JourneyEvent } from '../rules/journey/events.ts';
export { append, startJourney } from '../rules/journey/log.ts';
export { daysOf, type LoggedDay } from '../rules/journey/records.ts';
export { replay } from '../rules/journey/replay.ts';
export { routineDay } from '../rules/journey/routine.ts';
export { LIMITS } from '../rules/limits.ts';
export { eatMeal } from '../rules/meal.ts';
export { type Morning, morningOf } from '../rules/morning.ts';
export {
  type Bearings,
  type Leg,
  navigationCheck,
  navigatorOf,
  neverFoundChance,
  ON_THE_TRAIL,
  rollNavigation,
} from '../rules/navigation.ts';
export { chanceOf, meanOf, type Odds, oddsOf } from '../rules/odds.ts';
export { capacityOf, longestTrip, packFor, type Trip } from '../rules/packing.ts';
export type { Character, Party, Role, Score, Scoring, Stock } from '../rules/party.ts';
export type { Creature, Pace, Qualifier, Ruleset, Task } from '../rules/ruleset.ts';
export { modifierOf } from '../rules/scores.ts';
export { type DaysLeft, dailyNeeds, daysLeft, type Needs } from '../rules/supplies.ts';
export { rollTask, type TaskChoice, type TaskResult, taskChance } from '../rules/tasks.ts';
export { rollSpotlight, watchRota } from '../rules/watch.ts';
