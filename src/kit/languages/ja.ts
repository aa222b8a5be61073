import type { Translation } from '../../shell/index.js';
import { translation as shell } from '../../shell/languages/ja.js';

/** Japanese, model-translated. */
export const translation: Translation = {
  ...shell,
  'kit.steering': '矢印キーで移動します。スペース：選ぶ。',
  'kit.typing': '答えを入力します。Enter: 決定。Backspace: 削除。',
  'kit.swiping': 'スワイプするか、矢印キーを押します。',
  'kit.enter': '決定',
  'kit.backspace': '削除',
  'kit.hint': 'ヒント',
  'kit.noPuzzle': '{day}の問題はありません。',
  'kit.refused': 'その手は今は打てません。',
  'kit.wait': 'まだあなたの番ではありません。',
  'kit.failed': 'ゲームでエラーが起きました。進行状況は保存されています。',
  'kit.nextGame': '次のゲームから有効になります。',
  'kit.penalty': '失点',
  'kit.moves': '手数',
};
