import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { ref } from 'lit/directives/ref.js';
import { clamp } from '../../core/lists.js';
import { switchField } from '../../shell/late.js';
import { cropOf, isReady, paintFitted, type Fit, type PictureKey } from './fitting.js';
import type { MakerView } from './model.js';
import type { OpenPicture } from './open-picture.js';

const MOST_ZOOM = 4;

/** The pixels of the picture that are cut off, across and down. */
function slackOf(key: PictureKey, picture: OpenPicture, fit: Fit): { x: number; y: number } {
  const { width, height } = cropOf(key, picture, fit);
  return { x: picture.image.width - width, y: picture.image.height - height };
}

/** The picture follows the pointer. */
function startDrag(maker: MakerView, key: PictureKey, down: PointerEvent): void {
  const [{ fit }, picture] = [maker.draft.files[key]!, maker.draft.pictureAt(key)!];
  const node = down.currentTarget as HTMLElement;
  const [start, slack] = [{ ...fit }, slackOf(key, picture, fit)];
  const scale = cropOf(key, picture, fit).width / node.clientWidth;
  node.setPointerCapture(down.pointerId);
  node.onlostpointercapture = () => (node.onpointermove = null);
  node.onpointermove = (event) => {
    for (const axis of ['x', 'y'] as const) {
      if (slack[axis] >= 1)
        fit[axis] = clamp(start[axis] - ((event[axis] - down[axis]) * scale) / slack[axis], 0, 1);
    }
    maker.changeSoon();
  };
}

function renderSlider(maker: MakerView, key: PictureKey, part: 'zoom' | 'x' | 'y'): TemplateResult {
  const [{ fit }, picture] = [maker.draft.files[key]!, maker.draft.pictureAt(key)!];
  const slide = (event: Event): void => {
    fit[part] = (event.target as HTMLInputElement).valueAsNumber;
    maker.changeSoon();
  };
  return html`<label class="field">
    <span>${maker.text(part)}</span>
    <input
      type="range"
      name=${part}
      min=${part === 'zoom' ? 1 : 0}
      max=${part === 'zoom' ? MOST_ZOOM : 1}
      step="0.02"
      ?disabled=${part !== 'zoom' && slackOf(key, picture, fit)[part] < 1}
      .value=${live(String(fit[part]))}
      @input=${slide}
    />
  </label>`;
}

/** The picture as the skin will have it, and the means to crop it. */
export function renderPictureField(
  maker: MakerView,
  key: PictureKey,
): TemplateResult | typeof nothing {
  const picture = maker.draft.pictureAt(key);
  if (!picture) return nothing;
  const { fit } = maker.draft.files[key]!;
  const isCropped = !isReady(key, picture);
  const paint = (canvas?: Element): void =>
    void (canvas && paintFitted(canvas as HTMLCanvasElement, key, picture, fit));
  const mark = (marksWell: boolean): unknown => maker.change(() => (fit.marksWell = marksWell));
  return html`<div
      class="thumbnail"
      ?data-movable=${isCropped}
      @pointerdown=${(event: PointerEvent) => isCropped && startDrag(maker, key, event)}
    >
      <canvas aria-hidden="true" ${ref(paint)}></canvas>
      ${key === 'BG' ? html`<span class="outline"><b>${maker.text('well')}</b></span>` : nothing}
    </div>
    ${isCropped ? (['zoom', 'x', 'y'] as const).map((part) => renderSlider(maker, key, part)) : nothing}
    ${key === 'PF' ? nothing : switchField(maker.text('markWell'), fit.marksWell, mark)}`;
}
