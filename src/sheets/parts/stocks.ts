import type { Measure } from '../../i18n/units.ts';
import type { Stock } from '../../rules/party.ts';

export const measureOf = (stock: Stock): Measure => (stock === 'water' ? 'volume' : 'weight');
