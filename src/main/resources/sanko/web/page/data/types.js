// The shapes of docs/queries.md, and the page's own.

/**
 * @typedef {object} Work a record
 * @property {string} id
 * @property {string} [title]
 * @property {string[]} [authors]
 * @property {number} [year]
 * @property {string} [journal]
 * @property {string} [volume]
 * @property {string} [issue]
 * @property {string} [pages]
 * @property {string} [doi]
 */

/**
 * @typedef {object} Hit a document, with whichever parts were asked for
 * @property {Work} record
 * @property {{count: number, withoutSelf: number}} [citations]
 * @property {Item[]} [references]
 * @property {number} [cited_by_count]
 * @property {number} [referenceCount]
 * @property {string} [status]
 * @property {string} [snippet] with MARK before and after each match
 */

/** @typedef {[label: string | null, text: string]} Segment */

/** @typedef {{family?: string, given?: string, literal?: string, "non-dropping-particle"?: string}} Name */

/**
 * @typedef {object} Custom
 * @property {string} raw
 * @property {number} confidence
 * @property {Segment[]} segments
 * @property {string} [target]
 * @property {number} [score]
 * @property {boolean} [self]
 * @property {boolean} [corrected]
 * @property {string[]} [explanation]
 */

/**
 * A reference in CSL-JSON.
 * @typedef {{
 *   id: string, type: string, custom: Custom,
 *   author?: Name[], editor?: Name[], translator?: Name[], issued?: {"date-parts"?: number[][]},
 *   title?: string, "container-title"?: string, volume?: string, issue?: string, page?: string,
 *   publisher?: string, "publisher-place"?: string, DOI?: string, URL?: string
 * }} Item
 */

/** @typedef {{value: string, count: number}} Bucket */

/** @typedef {{title: string, content: unknown}} Screen */

/** @typedef {(params: URLSearchParams) => Screen | Promise<Screen>} View */

export {};
