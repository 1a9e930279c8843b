import { openDocument } from '../../store/document.ts';
import { partyFormat } from '../../store/party-format.ts';
import { handOver } from '../parts.ts';
import type { Remember } from '../setup.ts';

handOver<Remember>((ruleset, name) => openDocument('embed', name, partyFormat(ruleset)));
