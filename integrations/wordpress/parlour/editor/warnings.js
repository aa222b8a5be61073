// Warns of a leaderboard beside a game that it cannot rank, be they blocks or shortcodes.
(function ({ data, i18n, shortcode }, editor) {
  const NOTICE = 'parlour-unranked';
  const SHORTCODES = {
    parlour: 'game',
    'parlour-today': 'today',
    'parlour-leaderboard': 'leaderboard',
  };
  const tidy = (value) =>
    `${value ?? ''}`
      .replace(/["'“”„‘’″]/g, '')
      .trim()
      .toLowerCase();

  function shortcodesIn(text) {
    return [...text.matchAll(/\[(parlour(?:-today|-leaderboard)?)(\s[^\]]*)\]/g)].map(
      ([, name, written]) => {
        const { named, numeric } = shortcode.attrs(written);
        return [
          SHORTCODES[name],
          { ...Object.fromEntries(numeric.map((key) => [key, 'on'])), ...named },
        ];
      },
    );
  }

  /** Each as its kind and its options. */
  function embedsIn(blocks) {
    return blocks.flatMap(({ name, attributes, innerBlocks }) => [
      ...(name.startsWith('parlour/') ? [[name.split('/')[1], attributes.options ?? {}]] : []),
      ...shortcodesIn(`${attributes.text ?? attributes.content ?? ''}`),
      ...embedsIn(innerBlocks),
    ]);
  }

  function roleOf([kind, { game, daily, puzzles, contest }]) {
    if (contest) return 'contest';
    if (kind === 'leaderboard') return 'board';
    const isDaily =
      [kind, tidy(game)].includes('today') || puzzles || !/^(false|off|no|0|)$/.test(tidy(daily));
    return isDaily ? 'daily' : 'single';
  }

  function unrankedSeed(embeds) {
    const seedsOf = (role) =>
      embeds.filter((embed) => roleOf(embed) === role).map(([, { seed }]) => tidy(seed));
    const [boards, dailies] = ['board', 'daily'].map(seedsOf);
    return seedsOf('single').find(
      (seed) => seed && boards.includes(seed) && !dailies.includes(seed),
    );
  }

  let [checked, warned] = [];
  data.subscribe(() => {
    const blocks = data.select('core/block-editor')?.getBlocks();
    if (!blocks || blocks === checked) return;
    const seed = unrankedSeed(embedsIn((checked = blocks)));
    if (seed === warned) return;
    warned = seed;
    const { createWarningNotice, removeNotice } = data.dispatch('core/notices');
    if (seed) createWarningNotice(i18n.sprintf(editor.unrankedMessage, seed), { id: NOTICE });
    else removeNotice(NOTICE);
  });
})(window.wp, window.parlourEditor);
