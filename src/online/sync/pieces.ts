import { PIECE_LENGTH, type ReceivedItem, type SentItem } from '../../core/protocol/progress.js';
import { uniqueId } from '../../core/unique-id.js';
import type { Caller } from '../server.js';

/** Half a character could not be stored. */
function endOfPiece(text: string, start: number): number {
  const end = start + PIECE_LENGTH;
  return /[\udc00-\udfff]/.test(text[end] ?? '') ? end - 1 : end;
}

/** Sends a long text ahead. Gives the item as the request is to have it. */
export async function withPiecesSent(call: Caller, item: SentItem): Promise<SentItem> {
  const [{ text = '' }, pieces] = [item, { id: uniqueId(), count: 0 }];
  if (text.length <= PIECE_LENGTH) return item;
  for (let start = 0; start < text.length; pieces.count++) {
    const body = { text: text.slice(start, (start = endOfPiece(text, start))) };
    const expect = ({ stored }: Record<string, unknown>): boolean => stored === true;
    await call(`pieces/${pieces.id}/${pieces.count}`, {
      method: 'PUT',
      body,
      isLarge: true,
      expect,
    });
  }
  return { ...item, text: undefined, pieces };
}

/** By POST, which no service worker can cache. */
export async function withPiecesFetched(
  call: Caller,
  { pieces, ...item }: ReceivedItem,
): Promise<ReceivedItem> {
  if (!pieces) return item;
  let text = '';
  for (let index = 0; index < pieces.count; index++) {
    const piece = await call<{ text: string }>(`pieces/${pieces.id}/${index}`, {
      method: 'POST',
      body: {},
      isLarge: true,
      expect: (answer) => typeof answer.text === 'string',
    });
    text += piece.text;
  }
  return { ...item, text };
}
