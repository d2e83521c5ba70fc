// The shapes that the server sends. Components keep the field names of Discord's API.

/**
 * @typedef {object} Upload
 * @property {string} id
 * @property {string} url
 * @property {string} name
 * @property {string | null} alt
 * @property {number} size In bytes.
 * @property {string} type
 * @property {number | null} width In pixels; null unless it is a picture.
 * @property {number | null} height
 */

/** @typedef {{id: string, files: Upload[]}} Message */
/** @typedef {{url: string, attachment_id?: string}} Media */
/** @typedef {{media: Media, description?: string | null}} MediaItem */

/** @typedef {{type: 1, components: object[]}} ActionRow */
/** @typedef {{type: 2}} Button */
/** @typedef {{type: 9, components: TextDisplay[], accessory: Button | Thumbnail}} Section */
/** @typedef {{type: 10, content: string}} TextDisplay */
/** @typedef {{type: 11} & MediaItem} Thumbnail */
/** @typedef {{type: 12, items: MediaItem[]}} MediaGallery */
/** @typedef {{type: 13, file: Media}} FileDisplay */
/** @typedef {{type: 14, divider?: boolean, spacing?: 1 | 2}} Separator */
/** @typedef {{type: 17, components: Component[], accent_color?: number | null}} Container */

/**
 * @typedef {ActionRow | Button | Section | TextDisplay | Thumbnail | MediaGallery | FileDisplay | Separator
 *   | Container} Component
 */

export {};
