// An editor's own blocks inside a game: one inner block for each slot that they fill.
(function ({ blocks, blockEditor, components, data, element, i18n }, editor) {
  const { createElement } = element;
  const { InnerBlocks } = blockEditor;
  const { __ } = i18n;
  const SLOT = 'parlour/slot';
  const LABELS = {
    heading: __('Heading', 'parlour'),
    sponsor: __('Sponsor, below the cards', 'parlour'),
    start: __('Before the first move', 'parlour'),
    end: __('With the result', 'parlour'),
  };

  editor.saveInnerBlocks = () => createElement(InnerBlocks.Content);

  editor.Slots = function Slots({ names, clientId, isSelected }) {
    const filled = data.useSelect((select) => select('core/block-editor').getBlocks(clientId));
    const add = (name) => {
      const slot = blocks.createBlock(SLOT, { name }, [blocks.createBlock('core/paragraph')]);
      const { insertBlock, selectBlock } = data.dispatch('core/block-editor');
      insertBlock(slot, filled.length, clientId, false);
      selectBlock(slot.innerBlocks[0].clientId);
    };
    const button = (name) =>
      createElement(
        components.Button,
        { key: name, icon: 'plus', variant: 'secondary', onClick: () => add(name) },
        LABELS[name],
      );
    const empty = names.filter((name) => !filled.some((slot) => slot.attributes.name === name));
    const style = { display: 'flex', flexWrap: 'wrap', gap: 8, marginTop: 8 };
    return createElement(
      'div',
      null,
      createElement(InnerBlocks, { allowedBlocks: [SLOT], renderAppender: false }),
      isSelected && createElement('div', { style }, empty.map(button)),
    );
  };

  function EditSlot({ attributes: { name } }) {
    const style = { marginTop: 8, padding: '4px 12px', border: '1px dashed' };
    return createElement(
      'div',
      blockEditor.useBlockProps({ style }),
      createElement('small', null, LABELS[name] ?? name),
      createElement(InnerBlocks, { templateLock: false }),
    );
  }

  blocks.registerBlockType(SLOT, { edit: EditSlot, save: editor.saveInnerBlocks });
})(window.wp, window.parlourEditor);
