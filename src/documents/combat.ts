import { isOn } from "../host/settings.js";
import { groupOf, rollGroups } from "../actions/combat/initiative.js";

export class ArmourArrayCombat<SubType extends Combat.SubType = Combat.SubType> extends Combat<SubType> {
  override async rollInitiative(...args: Parameters<Combat["rollInitiative"]>): Promise<this> {
    if (!isOn("groupInitiative")) return super.rollInitiative(...args);
    const [ids, options] = args;
    await rollGroups(this, [ids].flat(), options?.formula ?? undefined);
    return this;
  }

  // A d6 often ties, and a group acts together all the same.
  protected override _sortCombatants(a: Combatant.Implementation, b: Combatant.Implementation): number {
    const [one, other] = [groupOf(a), groupOf(b)];
    if (a.initiative !== b.initiative || one === other || !isOn("groupInitiative")) return super._sortCombatants(a, b);
    return one < other ? -1 : 1;
  }
}
