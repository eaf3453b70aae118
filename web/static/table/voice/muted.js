/** The people whose voices this browser has muted at one table. It outlasts a reload. */
export class MutedVoices {
  /** @type {Set<number>} */
  #people = new Set();
  #key;

  /** @param {string} table */
  constructor(table) {
    this.#key = `cardhall-muted-voices-${table}`;
    try {
      this.#people = new Set(JSON.parse(localStorage.getItem(this.#key) ?? "[]"));
    } catch {
      // A browser that keeps nothing can still mute, for this visit.
    }
  }

  /** @param {number} person */
  has(person) {
    return this.#people.has(person);
  }

  /** @param {number} person */
  toggle(person) {
    if (!this.#people.delete(person)) this.#people.add(person);
    try {
      if (this.#people.size) localStorage.setItem(this.#key, JSON.stringify([...this.#people]));
      else localStorage.removeItem(this.#key);
    } catch {
      // As above.
    }
  }
}
