// The choice of a contest, among those that the desk has.
(function ({ apiFetch, components, element, i18n }, editor) {
  const { createElement, Fragment, useEffect, useState } = element;
  const { __ } = i18n;

  function useContests() {
    const [answer, setAnswer] = useState({});
    useEffect(() => {
      apiFetch({ path: '/parlour/v1/contests' }).then(
        (contests) => setAnswer({ contests }),
        ({ message }) => setAnswer({ problem: message }),
      );
    }, []);
    return answer;
  }

  editor.ContestChoice = function ContestChoice({ attributes, setAttributes }) {
    const { contests, problem } = useContests();
    if (problem) return createElement('p', { role: 'alert' }, problem);
    if (!contests) return createElement(components.Spinner);
    const choose = (chosen) => {
      const { id, tag, attributes: options } = contests.find(({ id }) => id === chosen);
      setAttributes({ game: tag, options: { ...options, contest: id } });
    };
    const isListed = contests.some(({ id }) => id === attributes.options.contest);
    return createElement(
      Fragment,
      null,
      createElement(components.SelectControl, {
        label: __('Which contest', 'parlour'),
        help: __('An administrator makes them under Tools → Parlour desk.', 'parlour'),
        value: isListed ? attributes.options.contest : '',
        options: [
          { value: '', label: __('Choose one', 'parlour'), disabled: true },
          ...contests.map(({ id, title }) => ({ value: id, label: title })),
        ],
        onChange: choose,
      }),
      createElement(components.ToggleControl, {
        label: __('Show the standings', 'parlour'),
        checked: attributes.hasStandings,
        onChange: (hasStandings) => setAttributes({ hasStandings }),
      }),
    );
  };
})(window.wp, window.parlourEditor);
