import type { TemplateResult } from 'lit';
import { renderIllustrated } from '../../shell/late.js';
import { renderPicture } from './picture.js';

export function renderExample(rows: string[], words: string): TemplateResult {
  return renderIllustrated(renderPicture(rows), words);
}
