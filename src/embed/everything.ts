import '../index.js';
import { watchDocument } from './page.js';
import { fillPlaceholders } from './placeholders.js';

watchDocument(fillPlaceholders);

Object.assign(window, { Parlour: { load: (tag: string) => customElements.whenDefined(tag) } });
