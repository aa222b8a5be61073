import type { Translation } from '../../shell/index.js';
import { translation as shell } from '../../shell/languages/ja.js';

/** Japanese, model-translated. */
export const translation: Translation = {
  ...shell,
  'kit.steering': '矢印キーで移動します。スペース：選ぶ。',
  'kit.refused': 'その手は今は打てません。',
  'kit.wait': 'まだあなたの番ではありません。',
  'kit.failed': 'ゲームでエラーが起きました。進行状況は保存されています。',
  'kit.nextGame': '次のゲームから有効になります。',
  'kit.penalty': '失点',
  'kit.moves': '手数',
};
