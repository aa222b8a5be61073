import '../index.js';
import { readDailies } from './dailies.js';
import { watchDocument } from './page.js';
import { fillPlaceholders } from './placeholders.js';

watchDocument(fillPlaceholders);

window.Parlour = { load: async (tag) => void (await customElements.whenDefined(tag)), readDailies };
