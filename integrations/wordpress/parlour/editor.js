(function ({ blocks, blockEditor, components, element }, { elements, titles, preview }) {
  const { createElement } = element;

  function labelOf(name) {
    return name[0].toUpperCase() + name.slice(1).replaceAll('-', ' ');
  }

  function optionControl(name, { description, kinds, choices }, value, onChange) {
    const common = {
      key: name,
      label: labelOf(name),
      help: description.replaceAll('`', ''),
      value,
      onChange,
    };
    const values = kinds.includes('boolean') ? ['on', 'off'] : choices;
    if (!values.length) {
      return createElement(components.TextControl, {
        ...common,
        type: kinds.includes('number') ? 'number' : 'text',
      });
    }
    const options = ['', ...values].map((choice) => ({
      value: choice,
      label: choice || 'Default',
    }));
    return createElement(components.SelectControl, { ...common, options });
  }

  function settings({ game, options }, setAttributes) {
    const setOption = (name, value) => {
      const entries = Object.entries({ ...options, [name]: value }).filter(
        ([, chosen]) => chosen !== '',
      );
      setAttributes({ options: Object.fromEntries(entries) });
    };
    return createElement(
      components.PanelBody,
      { title: 'Game settings' },
      createElement(components.SelectControl, {
        label: 'Which game',
        value: game,
        options: Object.keys(elements).map((tag) => ({ value: tag, label: titles[tag] })),
        onChange: (tag) => setAttributes({ game: tag, options: {} }),
      }),
      Object.entries(elements[game] ?? {}).map(([name, attribute]) =>
        optionControl(name, attribute, options[name] ?? '', (value) => setOption(name, value)),
      ),
    );
  }

  /** The preview takes clicks only once the block is selected, or the block could not be selected. */
  function Edit({ attributes, setAttributes, isSelected }) {
    const query = new URLSearchParams({
      game: attributes.game,
      ...attributes.options,
      persist: 'off',
    });
    return createElement(
      'div',
      blockEditor.useBlockProps(),
      createElement(blockEditor.InspectorControls, null, settings(attributes, setAttributes)),
      createElement('iframe', {
        title: 'Preview of the game',
        src: `${preview}?${query}`,
        style: {
          display: 'block',
          width: '100%',
          height: 640,
          border: 0,
          pointerEvents: isSelected ? 'auto' : 'none',
        },
      }),
    );
  }

  blocks.registerBlockType('parlour/game', { edit: Edit, save: () => null });
})(window.wp, window.parlourBlock);
