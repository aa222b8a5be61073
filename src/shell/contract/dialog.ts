import type { CSSResult, TemplateResult } from 'lit';

export interface Dialog {
  /** Default: the game's. */
  title?: string;
  styles?: CSSResult[];
  /** Default: `medium`. */
  size?: 'small' | 'medium' | 'large';
  /** Called on each update of the element. A control with `autofocus` gets the focus first. */
  render(close: () => void): TemplateResult;
}
