// The controls for a game's options, in the editor's side bar.
(function ({ components, element, i18n }, editor) {
  const { BaseControl, CheckboxControl, PanelBody, SelectControl, TextControl, ToggleControl } =
    components;
  const { createElement, Fragment } = element;
  const { __ } = i18n;

  /** A saved block may hold a value that the list does not offer. */
  function list({ label, help, choices }, value, onChange) {
    const isListed = choices.some((choice) => choice.value === value);
    const options = isListed ? choices : [...choices, { value, label: value }];
    return createElement(SelectControl, { label, help, options, value, onChange });
  }

  function timeZones() {
    const zones = new Set(['UTC', ...Intl.supportedValuesOf('timeZone')]);
    return {
      label: __('Time zone', 'parlour'),
      help: __('The new game comes at midnight there.', 'parlour'),
      choices: [
        { value: 'on', label: __('Each visitor’s own', 'parlour') },
        ...[...zones].map((zone) => ({ value: zone, label: zone.replaceAll('_', ' ') })),
      ],
    };
  }

  function isDaily({ daily }) {
    return Boolean(daily) && daily !== 'off';
  }

  /** A games page and a leaderboard are always daily, so they have only the time zone. */
  function Daily({ offer, field: { label, help }, value, onChange }) {
    const zone = list(timeZones(), value || 'on', onChange);
    if (offer.isAlwaysDaily) return zone;
    const checked = isDaily({ daily: value });
    const toggle = (isOn) => onChange(isOn ? 'on' : '');
    return createElement(
      Fragment,
      null,
      createElement(ToggleControl, { label, help, checked, onChange: toggle }),
      checked && zone,
    );
  }

  function Games({ field: { label, help }, value, onChange }) {
    const chosen = value ? value.split(/[\s,]+/) : editor.usualGames;
    const box = ({ name, title }) => {
      const others = chosen.filter((other) => other !== name);
      return createElement(CheckboxControl, {
        key: name,
        label: title,
        checked: chosen.includes(name),
        disabled: !others.length,
        onChange: (isOn) => onChange((isOn ? [...others, name] : others).join(', ')),
      });
    };
    const legend = createElement(
      'legend',
      null,
      createElement(BaseControl.VisualLabel, null, label),
    );
    return createElement(
      BaseControl,
      { help },
      createElement('fieldset', null, legend, editor.dailyGames.map(box)),
    );
  }

  editor.gamesPage.fields.push({
    attribute: 'archive-for',
    label: __('Who may open the archive', 'parlour'),
    help: __(
      'Others see a note in its place. Further down are your site’s capabilities.',
      'parlour',
    ),
    choices: [
      { value: '', label: __('Everyone', 'parlour') },
      { value: 'signed-in', label: __('Signed-in users', 'parlour') },
      ...editor.capabilities.map((value) => ({ value, label: value })),
    ],
  });

  function Plain({ field, value, onChange }) {
    if (field.choices) return list(field, value, onChange);
    const { label, help, input } = field;
    return createElement(TextControl, { label, help, value, onChange, ...input });
  }

  function controls(fields, { offer, options, onChange }) {
    const change = (attribute, value) => {
      const entries = Object.entries({ ...options, [attribute]: value });
      const changed = Object.fromEntries(entries.filter(([, chosen]) => chosen !== ''));
      if (!isDaily(changed) && !offer.isAlwaysDaily) delete changed.day;
      onChange(changed);
    };
    return fields.map((field) =>
      createElement(
        { daily: Daily, games: Games, pictures: editor.Pictures }[field.attribute] ?? Plain,
        {
          key: field.attribute,
          offer,
          field,
          value: String(options[field.attribute] ?? ''),
          onChange: (value) => change(field.attribute, value),
        },
      ),
    );
  }

  editor.Settings = function Settings({ children, ...settings }) {
    const fields = settings.offer.fields.filter(
      ({ attribute }) =>
        attribute !== 'day' || isDaily(settings.options) || settings.offer.isAlwaysDaily,
    );
    const basic = fields.filter(({ isAdvanced }) => !isAdvanced);
    const advanced = fields.filter(({ isAdvanced }) => isAdvanced);
    return createElement(
      Fragment,
      null,
      createElement(
        PanelBody,
        { title: __('Game settings', 'parlour') },
        children,
        controls(basic, settings),
      ),
      createElement(
        PanelBody,
        { title: __('More options', 'parlour'), initialOpen: false },
        controls(advanced, settings),
      ),
    );
  };
})(window.wp, window.parlourEditor);
