import type { Gain } from "../../data/message/party.js";
import { t } from "../../host/text.js";

/** Such as "MATK d14 → d12". */
export const gainText = ({ stat, ...words }: Gain["changes"][number]): string => t(`Party.Stat.${stat}`, words);

/** What an actor gained, with no words for what it didn't. In a preview, `hp` is the dice. */
export function gainTexts({
  level,
  hp,
  xp,
  coins,
  changes = [],
}: Partial<Omit<Gain, "hp"> & { hp: number | string }>): string[] {
  const amounts = Object.entries({ level, hp, xp, coins }).filter(([, amount]) => amount);
  return [...amounts.map(([key, amount = 0]) => t(`Party.Gain.${key}`, { amount })), ...changes.map(gainText)];
}

export const recoveryTexts = (wounds: string[]): string[] => wounds.map((name) => t("Wound.ends", { name }));
