import { watchRota } from '../watch.ts';
import type { CharacterId } from './events.ts';
import { dayOf, type JourneyState } from './state.ts';

/** Tonight's turn of the usual rota, evened out for nights that were edited and for comings and goings. */
export function fairRota(state: JourneyState): CharacterId[][] {
  const { ruleset, ids } = state;
  const rota = watchRota(ruleset, ids.length, dayOf(state)).map((shift) =>
    shift.map((index) => ids[index] as CharacterId),
  );
  const watchers = rota.flat();
  const tonight = new Map(ids.map((id) => [id, watchers.filter((each) => each === id).length]));
  const turnsTonight = (id: CharacterId): number => tonight.get(id) ?? 0;
  const turns = (id: CharacterId): number => (state.turns[id] ?? 0) + turnsTonight(id);
  // Nobody pays off a debt by staying up all night.
  const most = Math.max(ruleset.travel.watch.mostSingleShifts, ...tonight.values());
  for (const shift of rota)
    shift.forEach((id, place) => {
      const [rested] = ids
        .filter((other) => !shift.includes(other) && turnsTonight(other) < most)
        .sort((a, b) => turns(a) - turns(b));
      if (!rested || turns(id) - turns(rested) < 2) return;
      shift[place] = rested;
      tonight.set(id, turnsTonight(id) - 1).set(rested, turnsTonight(rested) + 1);
    });
  return rota;
}
