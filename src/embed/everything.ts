import '../index.js';
import { readDailies } from './dailies.js';
import { fillPlaceholders, watchDocument } from '../shell/page/placeholders.js';
import { tagNamed } from './tag-named.js';

watchDocument(() => fillPlaceholders(tagNamed));

window.Parlour = { load: async (tag) => void (await customElements.whenDefined(tag)), readDailies };
