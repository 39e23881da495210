import { read, shortText } from "../../host/input.js";
import type { Blow } from "../../rules/soak.js";
import { bite, wash } from "../combat/acid.js";
import { attack } from "../combat/attack.js";
import { applyDamage, heal } from "../combat/damage.js";
import { undo } from "../combat/undo.js";
import { postItem, use } from "../combat/use.js";
import { SETTLED, address, checked, performed, uuidOf } from "./arguments.js";

export const combatApi = {
  attack: checked(attack),
  use,
  postItem,
  applyDamage: checked((actor: unknown, blow: Blow) => applyDamage({ ...blow, actor: uuidOf(actor) }, SETTLED)),
  heal: checked(async (actor: unknown, amount: number) => {
    const { id } = await heal({ actor: uuidOf(actor), amount }, SETTLED);
    return { id };
  }),
  undo: performed((actor: unknown, id: string) =>
    undo({ actor: uuidOf(actor), entry: read(shortText, id, "id") }, SETTLED),
  ),
  bite: checked((item: unknown) => bite(address(item), SETTLED)),
  wash: performed((item: unknown) => wash(address(item), SETTLED)),
};
