// What the server sends. `activity/frames/frame.py` and `render/table/told.py` explain each field.

/**
 * @typedef {Record<string, unknown>} Order
 * @typedef {{face: number, paco?: boolean, counts?: boolean}} Die
 * @typedef {string | {name: string} | {code: string} | {bold: Text} | Die | Texts} Text
 * @typedef {{length: number, [place: number]: Text}} Texts An array. A type in JSDoc cannot hold itself directly.
 * @typedef {{text: Text, small?: boolean}} Line
 * @typedef {{name: string, title: Text, order: Order, field: string, options: [number | string | null, string][]}} Choices
 * @typedef {{text: Text, answers: Button[]}} Question
 * @typedef {{key: string, label: Text, order?: Order, tone?: string, name?: string, choices?: Choices,
 *   question?: Question, stays?: boolean, panel?: string, link?: string, download?: boolean}} Button
 * @typedef {{dice?: Die[], covered?: number, value?: Text, tone?: string, outcome?: string}} Place
 * @typedef {{caption?: Text, value?: Text, detail?: Text}} Plaque
 * @typedef {{verdict: Line[], verdict_at: number, lifts?: [string, number, number][], counted?: Plaque}} Showing
 * @typedef {{die: Die, order?: Order, caption?: Text, throw?: number}} DieInHand
 * @typedef {{player: string, dice: Die[], who: Text, value: Text, flourish?: string, emoji?: string}} Landing
 * @typedef {{key: string, about: string, text: Text}} Hint
 * @typedef {{player?: string, dice?: DieInHand[], secret?: boolean, note?: Text, rows?: Button[][],
 *   pointing?: Record<string, Order>, last_throw?: Landing, throw?: string, aside?: Button, hints?: Hint[]}} Hand
 * @typedef {{id: string, name: string, colour: string, place: Place, avatar?: string, marks?: [string, string][],
 *   away?: boolean, crowned?: boolean, total?: string, fresh?: string}} Seat
 * @typedef {{game: string, title: string, phase: string, endings: number, moves: number, stamp: number, seats: Seat[],
 *   plaque: Plaque, history: Text[], news: Line[], showing?: Showing, turn?: string, clock?: [number, number]}} TableFrame
 * @typedef {boolean | number | string} Value
 * @typedef {{key: string, label: string, help: string, value: Value, options?: [Value, string][],
 *   span?: [number, number]}} Field
 * @typedef {{link: string, qr_code?: string}} Share
 * @typedef {{rank: string, name: string, value: Text, detail?: Text, marked?: boolean}} Standing
 * @typedef {{label: string, submit: string, order: Order}} Entry
 * @typedef {{title: string, lines: Text[], picture?: Text[]}} Card
 * @typedef {{dice: Die[], value: Text, mark?: string}} Rung
 * @typedef {{title?: string, buttons?: Button[], fields?: Field[], order?: Order, lines?: Line[], share?: Share,
 *   ranking?: Standing[], entry?: Entry, cards?: Card[], ladder?: Rung[], picture?: string}} Section
 * @typedef {{emoji: string, whose: Text, amount: string, why: Text[], limit?: Text}} Drink
 * @typedef {{rank: number, name: string, colour: string, avatar: string?, feat?: string}} Finisher
 * @typedef {{emoji: string, title: string, name: string, reason: string}} Prize
 * @typedef {{podium: Finisher[], others: Text, awards: Prize[]}} Finale
 * @typedef {{share?: Share, totals?: Standing[], buttons?: Button[]}} Sidebar
 * @typedef {{seats: string[], line: Text, hands: Hand[], notice?: Text, on_turn?: boolean, prompts?: Button[],
 *   menu?: Button[], panels?: string[], panel?: string, sections?: Section[], claim?: Question, sidebar?: Sidebar,
 *   television?: boolean, sounds_for_the_room?: boolean, hears_elsewhere?: boolean, drinks?: Drink[], finale?: Finale,
 *   reactions?: Record<string, string>}} ViewerFrame
 * @typedef {{address: string, volume: number, when: "now" | "verdict" | "after"}} PageSound
 * @typedef {{player: string, emoji: string, when?: "verdict"}} Reaction
 * @typedef {{now: number, table: TableFrame, own: ViewerFrame, sounds: PageSound[], landing?: Landing,
 *   reactions?: Reaction[]}} Frame
 * @typedef {{name?: string, about?: string, refused?: Line[], may_claim?: boolean, waiting?: boolean}} JoinAnswer
 */

export {};
