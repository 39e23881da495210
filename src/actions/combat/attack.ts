import { read } from "../../host/input.js";
import { setting } from "../../host/settings.js";
import { t } from "../../host/text.js";
import { publicName } from "../../host/tokens.js";
import type { Weapon } from "../../data/inventory.js";
import type { Card, Line } from "../../data/message/attack.js";
import { assertRollable } from "../../data/roll-data.js";
import { asFighter } from "../jobs/guards.js";
import { withCarried } from "./effects.js";
import { postCard, speakerOf, trayFor, type DiceTray } from "./post.js";
import { supplyLeft } from "./supplies.js";
import { assertCanAttack, attackOptions, damageFormula, kindOfAttack, planSwings, swingOf } from "./swings.js";
import type { AttackOptions, Swing } from "./swings.js";
import { aimedAt, targetedFighters, type Target } from "./targets.js";

/** The die of a plain attack, before its target counts. */
export const dieFor = (weapon: Weapon): number => swingOf(weapon).faces;

async function rollSwing(dice: DiceTray, swing: Swing, options: AttackOptions): Promise<Partial<Line>> {
  const { weapon, target, faces, steps } = swing;
  const attacker = asFighter(weapon.actor);
  const name = publicName(attacker);
  const { reach, onHit } = weapon.system;
  const rolled = {
    attacker: attacker.uuid,
    attackerName: name,
    weaponName: weapon.name,
    faces,
    steps,
    reach,
    onHit,
    roll: await dice.roll(`1d${faces}`, t("Dice.attack", { name })),
    formula: damageFormula(weapon, options),
    kind: kindOfAttack(weapon, options),
    row: options.row,
    called: !!options.row,
    pieceId: options.pieceId,
  };
  // With no target yet, damage is rolled in case the roll turns out to be a hit.
  const line = target ? aimedAt(rolled, target) : { ...rolled, outcome: "hit" as const };
  if (line.outcome !== "hit") return line;
  const damage = await dice.damage(line.formula, weapon.getRollData());
  return { ...line, damage, row: line.row ?? (line.pieceId ? undefined : await dice.unaimedRow(line.kind)) };
}

/** Rolls these swings onto one card, and spends a use for each. */
export async function rollSwings(
  swings: Swing[],
  options: AttackOptions,
  audience?: ChatMessage.CreateData,
): Promise<Card> {
  const dice = trayFor(
    swings.flatMap(({ target }) => target ?? []),
    audience,
  );
  const weapons = swings.map(({ weapon }) => weapon);
  for (const weapon of new Set(weapons)) await assertRollable(damageFormula(weapon, options), weapon.getRollData());
  const lines: Partial<Line>[] = [];
  for (const [index, swing] of swings.entries()) {
    const isLast = weapons.lastIndexOf(swing.weapon) === index;
    const spent = weapons.filter((weapon) => weapon === swing.weapon).length;
    lines.push({ ...(await rollSwing(dice, swing, options)), ...(isLast && supplyLeft(swing.weapon, spent)) });
  }
  const [first] = weapons;
  const atOnce = setting("applying") === "once";
  const card = { source: "attack", title: first?.name, img: first?.img ?? "", atOnce, lines } as const;
  return postCard(
    withCarried(card, (line) => weapons[line]),
    dice,
    speakerOf(first?.actor),
    weapons,
  );
}

export const rollAt = async (
  targets: Target[],
  weapon: Weapon,
  options: AttackOptions,
  audience?: ChatMessage.CreateData,
): Promise<Card> => rollSwings(planSwings(weapon, targets, options), options, audience);

export async function attack(weapon: unknown, options: unknown = {}): Promise<Card> {
  assertCanAttack(weapon);
  return rollAt(targetedFighters(), weapon, read(attackOptions, options, "options"));
}
