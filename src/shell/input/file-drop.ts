/** Hands over the files that are dropped on an element, until the signal ends. */
export function watchFileDrops(
  element: HTMLElement,
  signal: AbortSignal,
  onFiles: (files: File[]) => void,
): void {
  const listener = (event: DragEvent): void => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    if (event.type === 'drop' && event.dataTransfer.files.length) {
      onFiles([...event.dataTransfer.files]);
    }
  };
  element.addEventListener('dragover', listener, { signal });
  element.addEventListener('drop', listener, { signal });
}
