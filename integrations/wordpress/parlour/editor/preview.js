// The real game, in a frame of its own, so that it needs no script in the editor's canvas.
(function ({ compose, element, i18n }, editor) {
  const { createElement, useState } = element;
  const { __ } = i18n;
  const USUAL_HEIGHT = 640;

  /** In an iframed editor the frame reports to the canvas, which is not this script's window. */
  function followHeight(frame, setHeight) {
    const canvas = frame.ownerDocument.defaultView;
    const listen = ({ source, data }) => {
      if (source === frame.contentWindow && data?.type === 'height')
        setHeight(Number(data.detail.height));
    };
    canvas.addEventListener('message', listen);
    return () => canvas.removeEventListener('message', listen);
  }

  /** WordPress writes the theme's fonts into the canvas. A frame from another origin cannot be given them. */
  function lendFonts({ target: { ownerDocument, contentDocument } }) {
    if (!contentDocument) return;
    const style = contentDocument.head.appendChild(contentDocument.createElement('style'));
    style.textContent = [...ownerDocument.querySelectorAll('style')]
      .flatMap(({ sheet }) => [...(sheet?.cssRules ?? [])])
      .filter((rule) => rule.constructor.name === 'CSSFontFaceRule')
      .map(({ cssText }) => cssText)
      .join('');
  }

  /** It takes clicks only once the block is selected, or the block could not be selected. */
  editor.Preview = function Preview({ game, attributes, isSelected }) {
    const [height, setHeight] = useState(USUAL_HEIGHT);
    const query = new URLSearchParams({
      game,
      ...attributes.options,
      ...editor.useProperties(attributes),
      persist: 'off',
    });
    for (const name of ['contest', 'count-plays', 'offline']) query.delete(name);
    return createElement('iframe', {
      ref: compose.useRefEffect((frame) => followHeight(frame, setHeight), []),
      title: __('Preview of the game', 'parlour'),
      src: `${editor.previewPage}?${query}`,
      onLoad: lendFonts,
      style: {
        display: 'block',
        width: '100%',
        height,
        border: 0,
        pointerEvents: isSelected ? 'auto' : 'none',
      },
    });
  };
})(window.wp, window.parlourEditor);
