import type { Names } from "../../../shell/i18n";

export type Figures = [strength: number, movement: number];

export interface Unit {
  id: string;
  group: string;
  faction: string;
  front: Figures;
  back?: Figures;
  at?: string;
  artillery?: boolean;
  raiders?: boolean;
  defence_only?: boolean;
  symbol?: string;
  name?: Names;
}

export const groups = ["regular", "besieger", "guerrilla", "garrison", "relief"] as const;
export const factions = ["ccp", "kmt", "ija", "puppet"] as const;
export const symbols = ["infantry", "cavalry", "artillery", "headquarters", "irregular"] as const;
export const abilities = ["artillery", "raiders", "defence_only"] as const;
