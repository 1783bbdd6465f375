/** The big screen's page. Without the key it stages the game, but invites nobody. */
export const screenAddress = (id: string, key?: string) => `/t/${id}/screen${key ? `#key=${key}` : ""}`;
