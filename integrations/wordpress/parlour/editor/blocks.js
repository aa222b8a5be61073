// The blocks. A game's block stores a tag, and among its options those that pick the game.
(function ({ blocks, blockEditor, components, element, i18n }, editor) {
  const { createElement } = element;
  const { __ } = i18n;
  const { games, gamesPage, leaderboard, Looks, Preview, Settings, Slots } = editor;
  const GAME_SLOTS = ['start', 'end'];

  function offerOf({ game, options }) {
    const candidates = games.filter(({ tag }) => tag === game);
    const isPicked = ({ attributes }) =>
      Object.entries(attributes).every(([name, value]) => options[name] === value);
    return candidates.find(isPicked) ?? candidates[0] ?? games[0];
  }

  /** The label tells apart attributes that share a name, such as the `level` of two games. */
  function sharedOptions(options, from, to) {
    const isShared = ({ attribute, label, choices }) =>
      to.fields.some(
        (field) =>
          field.attribute === attribute &&
          field.label === label &&
          (!choices || field.choices.some(({ value }) => value === options[attribute])),
      );
    const kept = from.fields.filter((field) => field.attribute in options && isShared(field));
    return Object.fromEntries(kept.map(({ attribute }) => [attribute, options[attribute]]));
  }

  function gameList(offer, { attributes, setAttributes }) {
    const choose = (chosen) => {
      const next = games.find(({ name }) => name === chosen);
      const options = { ...sharedOptions(attributes.options, offer, next), ...next.attributes };
      setAttributes({ game: next.tag, options });
    };
    return createElement(components.SelectControl, {
      label: __('Which game', 'parlour'),
      value: offer.name,
      options: games.map(({ name, title }) => ({ value: name, label: title })),
      onChange: choose,
    });
  }

  function settingsOf(offer, { attributes: { options }, setAttributes }, ...more) {
    const onChange = (changed) => setAttributes({ options: changed });
    return createElement(Settings, { offer, options, onChange }, ...more);
  }

  function Block({ block, settings, slots, children }) {
    return createElement(
      'div',
      blockEditor.useBlockProps(),
      createElement(blockEditor.InspectorControls, null, settings),
      createElement(
        blockEditor.InspectorControls,
        { group: 'styles' },
        createElement(Looks, block),
      ),
      children,
      slots && createElement(Slots, { ...block, names: slots }),
    );
  }

  function preview(game, { attributes, isSelected }) {
    return createElement(Preview, { game, attributes, isSelected });
  }

  /** The preview's page may call no server, so what needs one is only named. */
  function placeholder({ name }, instructions, ...more) {
    const { title: label, icon } = blocks.getBlockType(name);
    const props = { label, icon: icon.src, instructions, isColumnLayout: true };
    return createElement(components.Placeholder, props, ...more);
  }

  function EditGame(block) {
    const offer = offerOf(block.attributes);
    const settings = settingsOf(offer, block, gameList(offer, block));
    return createElement(Block, { block, settings, slots: GAME_SLOTS }, preview(offer.tag, block));
  }

  function EditGamesPage(block) {
    const [settings, slots] = [settingsOf(gamesPage, block), ['heading', 'sponsor', ...GAME_SLOTS]];
    return createElement(Block, { block, settings, slots }, preview(gamesPage.name, block));
  }

  function EditLeaderboard(block) {
    const { game = 'qombi' } = block.attributes.options;
    const instructions = editor.hasServer
      ? (editor.dailyGames.find(({ name }) => name === game)?.title ?? game)
      : __('This needs a Parlour server, under Settings → Parlour.', 'parlour');
    const settings = settingsOf(leaderboard, block);
    return createElement(Block, { block, settings }, placeholder(block, instructions));
  }

  function EditContest(block) {
    const choice = placeholder(block, undefined, createElement(editor.ContestChoice, block));
    return createElement(Block, { block, slots: GAME_SLOTS }, choice);
  }

  const edits = {
    game: EditGame,
    today: EditGamesPage,
    leaderboard: EditLeaderboard,
    contest: EditContest,
  };
  for (const [name, edit] of Object.entries(edits))
    blocks.registerBlockType(`parlour/${name}`, { edit, save: editor.saveInnerBlocks });
})(window.wp, window.parlourEditor);
