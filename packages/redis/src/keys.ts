/**
 * Starts every key of one receiver. The braces keep them in one Cluster slot.
 *
 * | Key                        | Holds                                                                 |
 * |----------------------------|-----------------------------------------------------------------------|
 * | `version`, `created`       | the format, and when the name was first opened                        |
 * | `records`                  | each row by its key (see wire.ts)                                     |
 * | `bodies`, `errors`         | each row's body and error, which most writes leave alone              |
 * | `[kind:]received:<state>`  | keys by `receivedAt`. Running rows have none                          |
 * | `[kind:]due:<state>`       | keys by `dueAt` or `endedAt`. Unhandled and pruned rows have none     |
 * | `adoptable`                | unhandled events by type, then by `receivedAt`                        |
 * | `unanswered`               | the keys that have a `sentAt`                                         |
 * | `steps`, `steps:<owner>`   | how many step records each owner has, and those records               |
 * | `hours`, `notes`           | hourly activity, and `Summary.notes`                                  |
 * | `migration`, `rows:1`      | while migrating: how far it has come, and the rows of format 1        |
 * | `replicas`                 | see replicas.ts                                                       |
 * | `rows`, `bookmark`         | values of the wrong type for format 1 (see migrations.ts)             |
 */
export const baseOf = (prefix: string, name: string): string => `${prefix}:{${name}}:`;

/**
 * The keys that a script declares. It derives the rest from the first. The second never exists, so a
 * Cluster runs no script while the slot is moving and its keys are split between two nodes.
 */
export const declaredKeys = (base: string): [string, string] => [`${base}version`, `${base}absent`];

export const channelOf = (base: string): string => `${base}wake`;
