// A dungeond client for browsers and Node.js. It calls a daemon, or the same generator as WebAssembly.

/** @typedef {import("./openapi.js").components["schemas"]} Schemas */
/** @typedef {"text" | "svg" | "tiled" | "tmx"} Format */
/** @typedef {{seed?: string | number, floor?: number, revision?: string}} PresetQuery */

/**
 * Presets live on a server, so offline there are none.
 * @type {Schemas["Problem"]}
 */
const NO_SUCH_PRESET = {
  title: "Not Found",
  status: 404,
  code: "not_found",
  detail: "There is no preset of this name. /presets lists them.",
};

/** The daemon refused a request, or something in front of it did. */
export class DungeondError extends Error {
  /**
   * @param {number} status
   * @param {Schemas["Problem"]} [problem]
   */
  constructor(status, problem) {
    super(problem?.detail ?? `The server answered with status ${status}.`);
    this.name = "DungeondError";
    /** @type {number} */
    this.status = status;
    /**
     * Missing if the reply was not the daemon's, such as a proxy's error page.
     * @type {Schemas["Problem"] | undefined}
     */
    this.problem = problem;
  }
}

export class Dungeond {
  #url;
  #headers;
  #timeoutMs;
  /** @type {((route: string, format: string, body: string) => Promise<{status: number, text: string}>) | undefined} */
  #generator;

  /**
   * @param {string} url such as "http://localhost:8080"
   * @param {{apiKey?: string, timeoutMs?: number}} [options]
   */
  constructor(url, { apiKey, timeoutMs = 30000 } = {}) {
    this.#url = url.replace(/\/+$/, "");
    // No Content-Type: the daemon needs none, and a JSON one would cost a browser a preflight request.
    this.#headers = apiKey ? { Authorization: `Bearer ${apiKey}` } : undefined;
    this.#timeoutMs = timeoutMs;
  }

  /**
   * A client that needs no daemon, with the daemon's values and errors. It works on the caller's thread.
   * @param {{wasm?: string | URL | BufferSource | WebAssembly.Module}} [options] where the module is, if it is not
   *     beside this file
   * @returns {Promise<Dungeond>}
   */
  static async offline({ wasm } = {}) {
    const { loadGenerator } = await import("./offline.js");
    const client = new Dungeond("");
    client.#generator = await loadGenerator(wasm);
    return client;
  }

  /**
   * @param {Schemas["DungeonRequest"]} [request]
   * @returns {Promise<Schemas["Dungeon"]>}
   */
  async createDungeon(request = {}) {
    return JSON.parse(await this.#post("dungeon", request));
  }

  /**
   * @param {Schemas["DungeonRequest"]} request
   * @param {Format} format
   * @returns {Promise<string>}
   */
  async renderDungeon(request, format) {
    return this.#post("dungeon", request, format);
  }

  /**
   * @param {Schemas["RunRequest"]} request
   * @returns {Promise<Schemas["DungeonRun"]>}
   */
  async createRun(request) {
    return JSON.parse(await this.#post("run", request));
  }

  /**
   * @param {Schemas["RunRequest"]} request
   * @param {Format} format "tiled" and "tmx" need the request's `only`
   * @returns {Promise<string>}
   */
  async renderRun(request, format) {
    return this.#post("run", request, format);
  }

  /**
   * @param {Schemas["SurveyRequest"]} [request]
   * @returns {Promise<Schemas["Survey"]>}
   */
  async takeSurvey(request = {}) {
    return JSON.parse(await this.#post("survey", request));
  }

  /**
   * @param {Schemas["PlacementsRequest"]} request
   * @returns {Promise<Schemas["Furnishing"]>}
   */
  async createPlacements(request) {
    return JSON.parse(await this.#post("placements", request));
  }

  /**
   * @param {Schemas["LootRequest"]} request
   * @returns {Promise<Schemas["Loot"]>}
   */
  async rollLoot(request) {
    return JSON.parse(await this.#post("loot", request));
  }

  /**
   * @param {Schemas["DeckRequest"]} [request]
   * @returns {Promise<Schemas["Deck"]>}
   */
  async createDeck(request = {}) {
    return JSON.parse(await this.#post("deck", request));
  }

  /**
   * @param {Schemas["ReplayRequest"]} request
   * @returns {Promise<Schemas["Replay"]>}
   */
  async replayDeck(request) {
    return JSON.parse(await this.#post("deck/replay", request));
  }

  /**
   * @param {Schemas["PlayRequest"]} request
   * @returns {Promise<Schemas["Play"]>}
   */
  async playDeck(request) {
    return JSON.parse(await this.#post("deck/play", request));
  }

  /**
   * @param {Schemas["ValidateRequest"]} request
   * @returns {Promise<Schemas["Validation"]>}
   */
  async validateGraph(request) {
    return JSON.parse(await this.#post("graph/validate", request));
  }

  /** @returns {Promise<Schemas["PresetList"]>} */
  async listPresets() {
    return this.#generator ? { presets: [] } : JSON.parse(await this.#fetch("presets"));
  }

  /**
   * @param {string} name
   * @param {PresetQuery} [query]
   * @returns {Promise<Schemas["Dungeon"]>}
   */
  async createDungeonFromPreset(name, query = {}) {
    const level = JSON.parse(await this.#getPreset(name, query));
    if (level.floors) throw new TypeError(`The preset "${name}" is a run. Call createRunFromPreset.`);
    return level;
  }

  /**
   * @param {string} name
   * @param {PresetQuery} [query] its `floor` is the run's `only`
   * @returns {Promise<Schemas["DungeonRun"]>}
   */
  async createRunFromPreset(name, query = {}) {
    const run = JSON.parse(await this.#getPreset(name, query));
    if (!run.floors) throw new TypeError(`The preset "${name}" is a dungeon. Call createDungeonFromPreset.`);
    return run;
  }

  /**
   * @param {string} name
   * @param {PresetQuery} query
   * @param {Format} format
   * @returns {Promise<string>}
   */
  async renderPreset(name, query, format) {
    return this.#getPreset(name, { ...query, format });
  }

  /**
   * @param {string} name
   * @param {PresetQuery & {format?: Format}} query
   */
  async #getPreset(name, query) {
    // A URL would read a name of only dots as a step out of /presets.
    if (this.#generator || /^\.*$/.test(name)) throw new DungeondError(404, { ...NO_SUCH_PRESET });
    const given = Object.entries(query).flatMap(([key, value]) => ((value ?? "") === "" ? [] : [[key, `${value}`]]));
    return this.#fetch(`presets/${encodeURIComponent(name)}?${new URLSearchParams(given)}`);
  }

  /**
   * @param {string} route
   * @param {object} request
   * @param {Format} [format]
   */
  async #post(route, request, format) {
    const body = JSON.stringify(request) ?? "";
    if (!this.#generator) {
      return this.#fetch(format ? `${route}?${new URLSearchParams({ format })}` : route, { method: "POST", body });
    }
    const { status, text } = await this.#generator(route, format ?? "json", body);
    if (status !== 200) throw new DungeondError(status, JSON.parse(text));
    return text;
  }

  /**
   * @param {string} path
   * @param {RequestInit} [options]
   */
  async #fetch(path, options) {
    const signal = AbortSignal.timeout(this.#timeoutMs);
    const response = await fetch(`${this.#url}/${path}`, { ...options, headers: this.#headers, signal });
    if (!response.ok) {
      const isProblem = response.headers.get("Content-Type")?.startsWith("application/problem+json");
      throw new DungeondError(response.status, isProblem ? await response.json() : undefined);
    }
    return response.text();
  }
}
