import '../index.js';
import { watchDocument } from './placeholders.js';

watchDocument();

Object.assign(window, { Parlour: { load: (tag: string) => customElements.whenDefined(tag) } });
