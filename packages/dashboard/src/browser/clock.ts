let offsetMs = 0;

/** The server's time, so that a browser whose clock is off still shows true ages. */
export const now = (): number => Date.now() + offsetMs;

export function setClock(serverTime: number): void {
  offsetMs = serverTime - Date.now();
}
