export const ON_PASS = ["half", "none"] as const;

/** With no ability named, there is no save. */
export interface Save {
  ability: string;
  onPass: (typeof ON_PASS)[number];
}

export const NO_SAVE: Save = { ability: "", onPass: "half" };
