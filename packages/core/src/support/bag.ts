/**
 * A set for members that come and go thousands of times a second. A `Set` used so keeps its deleted
 * members reachable until a full collection, so every minor collection copies them and their bodies.
 */
export class Bag<T> {
  readonly #slots: Slot<T>[] = [];

  get size(): number {
    return this.#slots.length;
  }

  /** A copy, in no particular order. */
  get members(): T[] {
    return this.#slots.map((slot) => slot.member);
  }

  /** Returns the function that removes it, which says whether it was still there. */
  add(member: T): () => boolean {
    const slot = { member, index: this.#slots.length };
    this.#slots.push(slot);
    return () => {
      if (this.#slots[slot.index] !== slot) return false;
      const last = this.#slots.pop() as Slot<T>;
      last.index = slot.index;
      if (last !== slot) this.#slots[slot.index] = last;
      return true;
    };
  }
}

interface Slot<T> {
  member: T;
  index: number;
}
