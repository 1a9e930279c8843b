import type { Score } from './party.ts';

/** Words given with a house rule: one text for every language, or one per language. */
export type Wording = string | Record<string, string>;

/** Built-in entries take their words from the message catalog; house rules may bring their own. */
export interface Named {
  name?: Wording;
  /** What the entry does, in a sentence. */
  text?: Wording;
}

export interface Qualifier extends Named {
  /** The share of missing hit points recovered, in place of the usual one. */
  recovery?: number;
  allowsTasks?: boolean;
  adventurePoints?: number;
  /** The share of the day's need that the land provides. */
  sparesRations?: number;
  sparesFeed?: number;
  sparesWater?: number;
  avoidsEncounter?: boolean;
}

export const BENEFITS = ['meleeDamage', 'training', 'herbs', 'potion', 'temporaryHp', 'answers'] as const;
export type Benefit = (typeof BENEFITS)[number];

export const DIFFICULTIES = ['none', 'check', 'disadvantage'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

export interface Task extends Named {
  /** With no score there is no check. */
  score?: Score;
  /** The sorts a player may try for, easiest first. */
  grades?: Record<string, Difficulty>;
  /** With none, Bivouac reports success or failure and the task's `text` says what follows. */
  gives?: Benefit;
  dice?: string;
  amount?: number;
  onFailure?: 'nothing' | 'common';
}

export interface Pace extends Named {
  hexes: number;
  perception: number;
  navigation: number;
  canForage: boolean;
  forage: number;
  sneak: boolean;
  /** Feet: one distance, or the least and the most. */
  scoutAhead?: number[];
}

export const FOODS = ['rations', 'feed'] as const;
export type Food = (typeof FOODS)[number];

export interface Creature extends Named {
  plural?: Wording;
  food: number;
  water: number;
  eats: Food;
  carries: number;
}

/** The creature that characters and followers count as. Every ruleset has it. */
export const PERSON = 'person';

export interface Ruleset {
  checks: { die: number; naturalsDecide: boolean; mirror: number; modifiers: Record<string, number> };
  camp: {
    enabled: boolean;
    scores: Score[];
    ladder: { all: number; most: number; some: number; none: number };
    natural20: number;
    natural1: number;
    recovery: { share: number; rounding: 'up' | 'down' };
    qualifiers: Record<string, Qualifier>;
    tasks: Record<string, Task>;
  };
  travel: {
    hostlers: number;
    paces: Record<string, Pace>;
    encounters: { die: number; day: number; night: number };
    navigation: {
      score: Score;
      trailDc: number;
      searchDc: number;
      pressOnDc: number;
      pressOnStep: number;
      lostDistanceCounts: boolean;
    };
    forage: {
      dc: number;
      scores: Score[];
      stoppedBonus: number;
      natural20Multiplier: number;
      /** Dice by creature id. */
      hauls: Record<string, string>;
      deedDice: string[];
    };
    watch: { shifts: number; perShift: number; singleUpTo: number; mostSingleShifts: number };
  };
  supplies: { gallonWeight: number; creatures: Record<string, Creature> & { person: Creature } };
}
