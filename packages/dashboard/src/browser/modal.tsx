import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

interface Props {
  class: string;
  label: string;
  onClose(): void;
  children: ComponentChildren;
}

function isOnBackdrop({ target, currentTarget, clientX, clientY }: MouseEvent): boolean {
  const { left, right, top, bottom } = (currentTarget as Element).getBoundingClientRect();
  return target === currentTarget && (clientX < left || clientX > right || clientY < top || clientY > bottom);
}

/**
 * A native dialog: it holds the focus, closes on Escape, and gives the focus back. It does not use
 * `closedby`, which would close it on the second half of the double click that opened it.
 */
export function Modal({ label, onClose, children, class: className }: Props) {
  const ref = useRef<HTMLDialogElement>(null);
  // Selecting text may end on the backdrop, which is a click there too.
  const beganOnBackdrop = useRef(false);
  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    return () => dialog?.close();
  }, []);
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Escape is `onCancel`.
    <dialog
      ref={ref}
      class={className}
      aria-label={label}
      onCancel={onClose}
      onPointerDown={(event) => {
        beganOnBackdrop.current = isOnBackdrop(event);
      }}
      onClick={(event) => beganOnBackdrop.current && isOnBackdrop(event) && onClose()}
    >
      {children}
    </dialog>
  );
}
