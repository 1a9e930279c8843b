import styles from '../../forecast/forecast.css?inline';
import { Plans } from '../../forecast/Plans.tsx';
import { provide } from '../mount.tsx';

provide('forecast', styles, ({ party, hexes }) => <Plans key={hexes} party={party} hexes={hexes} />);
