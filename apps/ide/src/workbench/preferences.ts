/** `localStorage` for what may be lost without harm: a browser that refuses it just forgets. */
export const preferences = {
  getItem(key: string): string | null {
    try {
      return localStorage.getItem(key);
    } catch {
      return null;
    }
  },
  setItem(key: string, value: string): void {
    try {
      localStorage.setItem(key, value);
    } catch {
      // The preference holds until the page closes.
    }
  },
  removeItem(key: string): void {
    if (this.getItem(key) !== null) localStorage.removeItem(key);
  },
};
