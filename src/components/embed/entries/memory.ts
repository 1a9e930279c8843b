import { openDocument } from '../../store/document.ts';
import { partyFormat } from '../../store/party-format.ts';
import { handOver, type Remember } from '../parts.ts';

handOver<Remember>((ruleset, name) => openDocument('embed', name, partyFormat(ruleset)));
