// The shapes that the server sends. Components keep the field names of Discord's API.

/**
 * @typedef {object} Upload
 * @property {string} id
 * @property {string} url
 * @property {string} name
 * @property {string | null} alt
 * @property {number} size In bytes.
 * @property {number | null} width In pixels; null unless it is a picture.
 * @property {number | null} height
 */

/** @typedef {{url: string, attachment_id?: string}} Media */
/** @typedef {{media: Media, description?: string | null}} MediaItem */

/** @typedef {{id?: string | null, name: string}} Emoji */
/**
 * @typedef {{type: 2, style: number, custom_id?: string, url?: string, label?: string, emoji?: Emoji,
 *   disabled?: boolean}} Button
 */
/** @typedef {{value: string, label: string, description?: string, emoji?: Emoji, default?: boolean}} Option */
/**
 * @typedef {{type: 3 | 5 | 6, custom_id: string, placeholder?: string, options?: Option[], disabled?: boolean,
 *   required?: boolean, min_values?: number}} Menu
 */
/** @typedef {{type: 1, components: (Button | Menu)[]}} ActionRow */
/** @typedef {{type: 9, components: TextDisplay[], accessory: Button}} Section */
/** @typedef {{type: 10, content: string}} TextDisplay */
/** @typedef {{type: 12, items: MediaItem[]}} MediaGallery */
/** @typedef {{type: 14}} Separator */
/** @typedef {{type: 17, components: Component[], accent_color?: number | null}} Container */

/** @typedef {ActionRow | Button | Section | TextDisplay | MediaGallery | Separator | Container} Component */

/** @typedef {{name: string, value: string, inline?: boolean}} EmbedField */
/**
 * @typedef {{title?: string, description?: string, fields?: EmbedField[], image?: Media, footer?: {text: string},
 *   color?: number}} Embed
 */
/** @typedef {{user: string, name: string}} UsedCommand */
/**
 * @typedef {{id: string, author: string, sent: string, content: string, embeds: Embed[], components: Component[],
 *   files: Upload[], pings: string[], ephemeral: boolean, thinking: boolean, v2: boolean, reply: string | null,
 *   command: UsedCommand | null}} Message
 */

/** @typedef {{type: 4, custom_id: string, label?: string, value?: string, required?: boolean, max_length?: number}} TextInput */
/** @typedef {{type: 1, components: [TextInput]} | {type: 18, label: string, description?: string, component: TextInput | Menu}} Question */
/** @typedef {{id: string, title: string, components: Question[]}} Form */

/** @typedef {{id: string, name: string}} Named */
/** @typedef {Named & {admin: boolean, inVoice: boolean}} Member */
/** @typedef {Named & {voice: boolean, status: string}} Channel */
/**
 * @typedef {{seat: string, channel: string, bot: string, language: string, languages: Record<string, string>,
 *   words: Record<string, string>, members: Member[], roles: Named[], channels: Channel[]}} Room
 */

/** @typedef {{room: Room, order: string[], changed: Message[]}} News `order` has the id of every message. */
/** @typedef {{label: string, description: string, line: string, complete: boolean}} Suggestion */
/** @typedef {{failed?: boolean, refusal?: string, form?: Form, activity?: boolean, suggestions?: Suggestion[]}} Answer */

/** @typedef {(change?: {seat?: string, channel?: string, language?: string}) => Promise<void>} Sit */

export {};
