import { undo } from "../../actions/combat/undo.js";
import { Refusal, t } from "../../host/text.js";
import type { Parent } from "../windows.js";
import { confirm } from "./confirm.js";

/** Undoes a blow, but asks first if the later ones would then wound or kill, and again if that has changed since. */
export async function undoAsking(request: Parameters<typeof undo>[0], parent?: Parent): Promise<void> {
  try {
    await undo(request);
  } catch (error) {
    if (!(error instanceof Refusal) || error.key !== "wouldWound") throw error;
    if (await confirm("ARMOUR.Do.undo", t("Wound.confirm", error.words), parent))
      await undoAsking({ ...request, wound: String(error.words.wounds) }, parent);
  }
}
