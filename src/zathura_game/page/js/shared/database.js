// One store in IndexedDB.

export class Database {
  /** @type {Promise<IDBDatabase> | undefined} */
  #opened;

  /**
   * @param {string} name
   * @param {number} version
   * @param {string} store
   * @param {(request: IDBOpenDBRequest) => unknown} upgrade
   * @param {(isFull: boolean) => Error} failure what to throw
   */
  constructor(name, version, store, upgrade, failure) {
    this.name = name;
    this.version = version;
    this.store = store;
    this.upgrade = upgrade;
    this.failure = failure;
  }

  /** @returns {Promise<IDBDatabase>} */
  #open() {
    return new Promise((resolve, reject) => {
      const request = indexedDB.open(this.name, this.version);
      request.onupgradeneeded = () => this.upgrade(request);
      request.onerror = () => reject(request.error);
      request.onsuccess = () => {
        request.result.onversionchange = request.result.onclose = () => {
          request.result.close();
          this.#opened = undefined;
        };
        resolve(request.result);
      };
    });
  }

  /**
   * Resolves to the results of the requests, once the transaction is on the disk.
   * @param {IDBTransactionMode} mode
   * @param {(store: IDBObjectStore) => IDBRequest[]} work
   * @param {(store: IDBObjectStore, results: any[]) => unknown} then in the same transaction
   * @returns {Promise<any[]>}
   */
  async transact(mode, work, then = () => {}) {
    try {
      const database = await (this.#opened ??= this.#open());
      return await new Promise((resolve, reject) => {
        const transaction = database.transaction(this.store, mode, { durability: "strict" });
        const store = transaction.objectStore(this.store);
        const requests = work(store);
        const results = () => requests.map(({ result }) => result);
        requests.at(-1)?.addEventListener("success", () => then(store, results()));
        transaction.oncomplete = () => resolve(results());
        transaction.onabort = () => reject(transaction.error);
      });
    } catch (error) {
      // Safari can lose its connection, so the next try makes another.
      this.#opened?.then((database) => database.close()).catch(() => {});
      this.#opened = undefined;
      throw this.failure(error instanceof DOMException && error.name === "QuotaExceededError");
    }
  }
}
