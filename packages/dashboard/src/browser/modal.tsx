import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

interface Props {
  class: string;
  label: string;
  onClose(): void;
  children: ComponentChildren;
}

/** A native dialog: it holds the focus, closes on Escape, and gives the focus back. */
export function Modal({ label, onClose, children, class: className }: Props) {
  const ref = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    return () => dialog?.close();
  }, []);
  return (
    <dialog ref={ref} class={className} aria-label={label} closedby="any" onCancel={onClose}>
      {children}
    </dialog>
  );
}
