// Memory's pictures: chosen from the media library, each with a name, and kept as one attribute.
(function ({ blockEditor, components, element, i18n }, editor) {
  const { BaseControl, Button, Flex, FlexBlock, TextControl } = components;
  const { createElement } = element;
  const { __ } = i18n;

  /** A name keeps its last space, or no second word could be typed. */
  function read(attribute) {
    return [...attribute.matchAll(/([^|\s]+) ?([^|\n]*)/g)].map(([, url, name]) => ({ url, name }));
  }

  function write(pictures) {
    const entry = ({ url, name }) =>
      `${url.replace(/[|\s]/g, encodeURIComponent)} ${name.replace(/[|\n]/g, ' ')}`;
    return pictures.map(entry).join('|');
  }

  function row({ url, name }, replace) {
    const style = { width: 48, height: 48, objectFit: 'cover' };
    const onChange = (typed) => replace({ url, name: typed });
    return createElement(
      Flex,
      { key: url },
      createElement('img', { src: url, alt: '', style }),
      createElement(
        FlexBlock,
        null,
        createElement(TextControl, { label: __('Name', 'parlour'), value: name, onChange }),
      ),
      createElement(Button, {
        icon: 'no-alt',
        label: __('Remove this picture', 'parlour'),
        onClick: () => replace(),
      }),
    );
  }

  editor.Pictures = function Pictures({ field: { label }, value, onChange }) {
    const pictures = read(value);
    const add = (media) => {
      const chosen = media.map(({ sizes, url, alt, title }) => ({
        url: sizes?.medium?.url ?? url,
        name: alt || title || '',
      }));
      onChange(
        write([
          ...pictures,
          ...chosen.filter(({ url }) => !pictures.some((known) => known.url === url)),
        ]),
      );
    };
    const replacing = (picture) => (other) =>
      onChange(write(pictures.flatMap((one) => (one === picture ? (other ?? []) : one))));
    const render = ({ open }) =>
      createElement(Button, { variant: 'secondary', onClick: open }, __('Add pictures', 'parlour'));
    return createElement(
      BaseControl,
      {
        help: __('Each makes a pair. Its name is read out to those who cannot see it.', 'parlour'),
      },
      createElement('p', null, createElement(BaseControl.VisualLabel, null, label)),
      pictures.map((picture) => row(picture, replacing(picture))),
      createElement(
        blockEditor.MediaUploadCheck,
        null,
        createElement(blockEditor.MediaUpload, {
          allowedTypes: ['image'],
          multiple: 'add',
          onSelect: add,
          render,
        }),
      ),
    );
  };
})(window.wp, window.parlourEditor);
