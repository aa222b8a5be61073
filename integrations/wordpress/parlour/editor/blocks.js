// The two blocks. A game's block stores a tag, and among its options those that pick the game.
(function ({ blocks, blockEditor, components, element, i18n }, editor) {
  const { createElement } = element;
  const { __ } = i18n;
  const { games, gamesPage, Preview, Settings } = editor;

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

  function Block({ offer, game, children, attributes: { options }, setAttributes, isSelected }) {
    const onChange = (changed) => setAttributes({ options: changed });
    const settings = createElement(Settings, { offer, options, onChange }, children);
    return createElement(
      'div',
      blockEditor.useBlockProps(),
      createElement(blockEditor.InspectorControls, null, settings),
      createElement(Preview, { game, options, isSelected }),
    );
  }

  function EditGame(block) {
    const offer = offerOf(block.attributes);
    return createElement(Block, { ...block, offer, game: offer.tag }, gameList(offer, block));
  }

  function EditGamesPage(block) {
    return createElement(Block, { ...block, offer: gamesPage, game: gamesPage.name });
  }

  blocks.registerBlockType('parlour/game', { edit: EditGame, save: () => null });
  blocks.registerBlockType('parlour/today', { edit: EditGamesPage, save: () => null });
})(window.wp, window.parlourEditor);
