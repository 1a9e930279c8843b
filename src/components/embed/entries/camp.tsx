import { Camp } from '../../camp/Camp.tsx';
import styles from '../../camp/camp.css?inline';
import { provide } from '../mount.tsx';

provide('camp', styles, ({ party, onParty }) => <Camp party={party} onParty={onParty} />);
