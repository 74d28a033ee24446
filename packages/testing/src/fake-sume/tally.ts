/** Counts jobs, in all and by idempotency key. */
export class Tally {
  #total = 0;
  readonly #byKey = new Map<string, number>();

  add(key: string | undefined): void {
    this.#total += 1;
    if (key !== undefined) this.#byKey.set(key, this.count(key) + 1);
  }

  count(key?: string): number {
    return key === undefined ? this.#total : (this.#byKey.get(key) ?? 0);
  }
}
