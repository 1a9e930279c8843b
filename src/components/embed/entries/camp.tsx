import { Camp } from '../../camp/Camp.tsx';
import parts from '../../camp/parts.css?inline';
import core from '../../kit/core.css?inline';
import dice from '../../kit/dice.css?inline';
import { provide } from '../mount.tsx';

provide('camp', core + dice + parts, ({ party, onParty }) => <Camp party={party} onParty={onParty} />);
