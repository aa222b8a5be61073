// Colours from the theme's palette, corners and height. The font is a control that WordPress adds itself.
(function ({ blockEditor, components, data, element, i18n }, editor) {
  const { createElement, Fragment } = element;
  const { __ } = i18n;
  const ORIGINS = ['custom', 'theme', 'default'];
  const COLOURS = {
    surface: __('Background', 'parlour'),
    text: __('Text', 'parlour'),
    accent: __('Main buttons', 'parlour'),
  };

  function usePresets(path) {
    return ORIGINS.flatMap((origin) => blockEditor.useSetting(`${path}.${origin}`) ?? []);
  }

  function valueOf(colour, palette) {
    return palette.find(({ slug }) => slug === colour?.slug)?.color ?? colour?.value;
  }

  /** For the preview, whose frame does not know the theme. */
  editor.useProperties = function useProperties({ looks = {}, fontFamily }) {
    const [palette, fonts] = ['color.palette', 'typography.fontFamilies'].map(usePresets);
    const properties = [
      ...Object.keys(COLOURS).map((name) => [`--parlour-${name}`, valueOf(looks[name], palette)]),
      ['--parlour-font', fonts.find(({ slug }) => slug === fontFamily)?.fontFamily],
      ['--parlour-radius', looks.radius >= 0 && `${looks.radius}px`],
      ['height', looks.height],
    ];
    return Object.fromEntries(properties.filter(([, value]) => value));
  };

  editor.Looks = function Looks({ attributes: { looks = {} }, clientId, setAttributes }) {
    const palette = usePresets('color.palette');
    // "Reset all" makes several changes before the next render.
    const latest = () => data.select('core/block-editor').getBlockAttributes(clientId).looks;
    const change = (name, value) => setAttributes({ looks: { ...latest(), [name]: value } });
    const colourSettings = Object.entries(COLOURS).map(([name, label]) => ({
      label,
      value: valueOf(looks[name], palette),
      onChange: (value) =>
        change(name, value && { value, slug: palette.find(({ color }) => color === value)?.slug }),
    }));
    const range = (name, label, [min, initialPosition, max]) =>
      createElement(components.RangeControl, {
        ...{ label, min, initialPosition, max, allowReset: true },
        value: looks[name],
        onChange: (value) => change(name, value),
      });
    return createElement(
      Fragment,
      null,
      createElement(blockEditor.PanelColorSettings, {
        title: __('Colours', 'parlour'),
        colorSettings: colourSettings,
      }),
      createElement(
        components.PanelBody,
        { title: __('Shape', 'parlour') },
        range('radius', __('Corners, in pixels', 'parlour'), [0, 14, 32]),
        range('height', __('Height of a game, in pixels', 'parlour'), [320, 640, 1200]),
      ),
    );
  };
})(window.wp, window.parlourEditor);
