export const UNITS = ['imperial', 'metric'] as const;
export type Units = (typeof UNITS)[number];
export type Measure = 'weight' | 'volume' | 'length';

/** Rules and stored data are in pounds, US gallons and feet. Only what is shown or typed is converted. */
const METRIC_PER_IMPERIAL: Record<Measure, number> = {
  weight: 0.45359237,
  volume: 3.785411784,
  length: 0.3048,
};

const SYMBOLS: Record<Units, Record<Measure, string>> = {
  imperial: { weight: 'lb', volume: 'gal', length: 'ft' },
  metric: { weight: 'kg', volume: 'L', length: 'm' },
};

const factor = (measure: Measure, units: Units): number =>
  units === 'metric' ? METRIC_PER_IMPERIAL[measure] : 1;

export const toShown = (stored: number, measure: Measure, units: Units): number =>
  stored * factor(measure, units);

export const toStored = (shown: number, measure: Measure, units: Units): number =>
  shown / factor(measure, units);

export const unitSymbol = (measure: Measure, units: Units): string => SYMBOLS[units][measure];

export const defaultUnits = (lang: string): Units => (/^en\b/.test(lang) ? 'imperial' : 'metric');
