import { useState } from 'preact/hooks';
import { erase, Refusal } from './client.js';
import { Modal } from './modal.js';

interface Props {
  entryKey: string;
  effect: string;
  onEnd(report?: string): void;
}

export function EraseDialog({ entryKey, effect, onEnd }: Props) {
  const [isBusy, setBusy] = useState(false);

  async function run() {
    setBusy(true);
    try {
      await erase(entryKey);
      onEnd('Erased.');
    } catch (error) {
      const doubt = error instanceof Refusal ? '' : ' It may have been erased all the same.';
      onEnd(`${(error as Error).message}${doubt}`);
    }
  }

  return (
    <Modal class="confirm" label="Erase" onClose={() => onEnd()}>
      <h2>Erase this for good?</h2>
      <pre>{entryKey}</pre>
      <p>{effect} This cannot be undone.</p>
      <footer>
        <button type="button" disabled={isBusy} onClick={() => onEnd()}>
          Cancel
        </button>
        <button type="button" class="danger" disabled={isBusy} aria-busy={isBusy} onClick={run}>
          Erase
        </button>
      </footer>
    </Modal>
  );
}
