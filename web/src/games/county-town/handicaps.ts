/** The values of the edition key `handicap`, besides `none`. */
export const handicaps = ["china", "china2", "china3", "japan", "japan2", "japan3"] as const;
