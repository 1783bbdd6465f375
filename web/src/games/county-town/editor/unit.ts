export const groups = ["regular", "besieger", "guerrilla", "garrison", "relief"] as const;
export const factions = ["ccp", "kmt", "ija", "puppet"] as const;
export const symbols = ["infantry", "cavalry", "artillery", "headquarters", "irregular"] as const;
export const abilities = ["artillery", "raiders", "defence_only"] as const;
