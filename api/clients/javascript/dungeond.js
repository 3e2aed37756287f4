// A dungeond client for browsers and Node.js. It needs only fetch.

/** @typedef {import("./openapi.js").components["schemas"]} Schemas */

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
   * @param {Schemas["DungeonRequest"]} [request]
   * @returns {Promise<Schemas["Dungeon"]>}
   */
  async createDungeon(request = {}) {
    return (await this.#post("dungeon", request)).json();
  }

  /**
   * @param {Schemas["DungeonRequest"]} request
   * @param {"text" | "svg" | "tiled"} format
   * @returns {Promise<string>}
   */
  async renderDungeon(request, format) {
    return (await this.#post(`dungeon?format=${format}`, request)).text();
  }

  /**
   * @param {Schemas["RunRequest"]} request
   * @returns {Promise<Schemas["DungeonRun"]>}
   */
  async createRun(request) {
    return (await this.#post("run", request)).json();
  }

  /**
   * @param {Schemas["RunRequest"]} request
   * @param {"text" | "svg" | "tiled"} format "tiled" needs the request's `only`
   * @returns {Promise<string>}
   */
  async renderRun(request, format) {
    return (await this.#post(`run?format=${format}`, request)).text();
  }

  /**
   * @param {Schemas["SurveyRequest"]} [request]
   * @returns {Promise<Schemas["Survey"]>}
   */
  async takeSurvey(request = {}) {
    return (await this.#post("survey", request)).json();
  }

  /**
   * @param {Schemas["PlacementsRequest"]} request
   * @returns {Promise<Schemas["Furnishing"]>}
   */
  async createPlacements(request) {
    return (await this.#post("placements", request)).json();
  }

  /**
   * @param {Schemas["LootRequest"]} request
   * @returns {Promise<Schemas["Loot"]>}
   */
  async rollLoot(request) {
    return (await this.#post("loot", request)).json();
  }

  /**
   * @param {Schemas["DeckRequest"]} [request]
   * @returns {Promise<Schemas["Deck"]>}
   */
  async createDeck(request = {}) {
    return (await this.#post("deck", request)).json();
  }

  /**
   * @param {Schemas["ReplayRequest"]} request
   * @returns {Promise<Schemas["Replay"]>}
   */
  async replayDeck(request) {
    return (await this.#post("deck/replay", request)).json();
  }

  /**
   * @param {Schemas["PlayRequest"]} request
   * @returns {Promise<Schemas["Play"]>}
   */
  async playDeck(request) {
    return (await this.#post("deck/play", request)).json();
  }

  /**
   * @param {Schemas["ValidateRequest"]} request
   * @returns {Promise<Schemas["Validation"]>}
   */
  async validateGraph(request) {
    return (await this.#post("graph/validate", request)).json();
  }

  /**
   * @param {string} route
   * @param {object} request
   */
  async #post(route, request) {
    const response = await fetch(`${this.#url}/${route}`, {
      method: "POST",
      headers: this.#headers,
      body: JSON.stringify(request),
      signal: AbortSignal.timeout(this.#timeoutMs),
    });
    if (!response.ok) {
      const isProblem = response.headers.get("Content-Type")?.startsWith("application/problem+json");
      throw new DungeondError(response.status, isProblem ? await response.json() : undefined);
    }
    return response;
  }
}
