/** What the system takes for granted about its host. Those that no public source confirms come first. */
import { armouryItems, starterAdventure } from "../../actions/inventory/packs.js";
import { asFighter } from "../../actions/jobs/guards.js";
import { ID } from "../../host/paths.js";
import { t } from "../../host/text.js";
import { gmIds, observes, owns } from "../../host/tokens.js";
import { applyMode, changesOf, isAddition } from "../../host/versions.js";
import { isFormula } from "../../data/item/base.js";
import { jobOptions, readJobOptions } from "../../host/job-options.js";
import { knock } from "./knock.js";
import { expect, expectSoon, type Probes } from "./probe.js";
import { HP, VL, dummy, flags, made, scratchActor } from "./scratch.js";

/** The writer takes a request that is much older than this for one that waited while its tab slept. */
const CLOCK_SLACK_MS = 1500;

export const ASSUMPTIONS: Probes = {
  async rounding() {
    const { actor } = await dummy("character");
    await actor.update({ system: { vl: 2.6 } });
    expect(actor.system.vl, 3);
  },
  async unknownKeys() {
    const { actor } = await dummy("character");
    await actor.update(foundry.utils.expandObject({ "system.vl": 1, "system.unknown": 1 }));
    expect([actor.system.vl, "unknown" in actor.system._source], [1, false]);
  },
  async emptyUpdates() {
    const { actor, club } = await dummy("character");
    const { damage } = club.system;
    const idle = await actor.update({ system: { vl: VL } });
    const invalid = await club.update({ system: { damage: "1d6 + (" } });
    expect([!idle, !invalid, club.system.damage], [true, true, damage]);
  },
  async effects() {
    const { actor, plate } = await dummy("npc");
    const { slots } = actor.system._source;
    expect(actor.system.slots, slots + 1);
    await plate.update({ system: { ctc: 0 } });
    expect(actor.system.slots, slots);
  },
  async rights() {
    const { actor, base, plate, token } = await dummy("npc");
    const player = new User({ _id: foundry.utils.randomID(), name: base.name, role: CONST.USER_ROLES.PLAYER });
    const { OBSERVER, OWNER } = CONST.DOCUMENT_OWNERSHIP_LEVELS;
    expect([observes(actor, player), owns(player, actor)], [false, false]);
    for (const level of [OBSERVER, OWNER]) {
      await base.update({ ownership: { default: level } });
      const owned = [actor, plate, token].map((document) => document.testUserPermission(player, "OWNER"));
      expect([observes(actor, player), ...owned], [true, ...owned.map(() => level === OWNER)]);
    }
  },
  async dragData() {
    const { plate } = await dummy("npc");
    const carried = ["type", "uuid"].map((key): unknown => Reflect.get(plate.toDragData(), key));
    expect([...carried, (await fromUuid(plate.uuid)) === plate], ["Item", plate.uuid, true]);
  },
  async sanitising() {
    const { actor } = await dummy("character");
    await actor.update({ system: { notes: "<p>1</p><script>2</script>" } });
    expect(actor.system.notes, "<p>1</p>");
  },
  async distance() {
    const { grid } = made((await dummy("npc")).token.parent);
    const centre = (column: number): { x: number; y: number } => ({ x: (column + 0.5) * grid.size, y: grid.size / 2 });
    expect(grid.measurePath([centre(1), centre(4)], {}).distance, 3 * grid.distance);
  },
  async socket() {
    const answers = await knock();
    expect(answers.echoes, 0);
    if (answers.named === 0 && !game.users.some(({ active, isSelf }) => active && !isSelf)) return "alone";
    return expectSoon(() => [answers.named > 0, answers.skew < CLOCK_SLACK_MS], [true, true]);
  },
  async clamping() {
    const { actor } = await dummy("character");
    await actor.update({ system: { slots: -1 } });
    expect(actor.system._source.slots, 0);
  },
  async arrays() {
    const { plate } = await dummy("character");
    await plate.update({ system: { shape: ["Hd1"] } });
    expect(plate.system.shape, ["Hd1"]);
  },
  async unlinked() {
    const { actor, base, token, plate } = await dummy("npc");
    await actor.update({ system: { hp: { value: 1 } } });
    await plate.delete();
    expect(
      [actor.uuid, actor.system.hp.value, actor.items.size, base.system.hp.value, base.items.size],
      [`${token.uuid}.${base.uuid}`, 1, 2, HP, 3],
    );
  },
  async options() {
    const { actor } = await dummy("npc");
    const jobs: unknown[] = [];
    const hook = Hooks.on("updateActor", (changed, _changes, options) => {
      if (changed.uuid === actor.uuid) jobs.push(readJobOptions(options).job);
    });
    await actor.update({ system: { vl: 1 } }, jobOptions(actor.id)).finally(() => Hooks.off("updateActor", hook));
    expect(jobs, [actor.id]);
  },
  async newItemDefaults() {
    const { actor, plate } = await dummy("npc");
    const _id = foundry.utils.randomID();
    await actor.createEmbeddedDocuments("Item", [{ ...plate.toObject(), _id }], { keepId: true });
    expect(foundry.utils.getProperty(made(actor.items.get(_id)).system, "cells"), []);
  },
  async authorship() {
    const author = game.users.find(({ isSelf }) => !isSelf) ?? game.user;
    const [_id, flavor] = [foundry.utils.randomID(), t("SelfCheck.name")];
    const seven = await new Roll("7").evaluate();
    Object.assign(seven.options, { flavor });
    const rolls = [JSON.stringify(seven)];
    const data = { _id, author: author.id, rolls, whisper: [game.user.id], blind: true, sound: null, flags: flags() };
    const message = made(await ChatMessage.create(data, { keepId: true }));
    const [roll] = message.rolls;
    expect([message.id, message.author === author, roll?.total], [_id, true, 7]);
    expect(Reflect.get(made(roll).options, "flavor"), flavor);
  },
  async unstored() {
    const stored = asFighter(await scratchActor("character"));
    const preview = asFighter(new Actor.implementation({ ...stored.toObject(), _id: null }));
    expect([preview.system.slots, preview.system.ar], [stored.system._source.slots + 1, stored.system.ar]);
  },
  statuses() {
    const { DEFEATED } = CONFIG.specialStatusEffects;
    const needed = ["prone", "blind", "unconscious", "sleep", "paralysis", DEFEATED, "down", "cover"];
    const missing = needed.filter((wanted) => !CONFIG.statusEffects.some(({ id }) => id === wanted));
    expect(missing, []);
  },
  blind() {
    const data: ChatMessage.CreateData = {};
    applyMode(data, "blind");
    expect([data.blind, data.whisper], [true, gmIds()]);
  },
  formulas() {
    expect(["2d6 + 1", "4", "1d6 + (", "sword"].map(isFormula), [true, true, false, false]);
  },
  async compendiums() {
    for (const pack of game.packs.filter(({ metadata }) => metadata.packageName === ID))
      expect([pack.title, (await pack.getDocuments()).length], [pack.title, pack.index.size]);
    // V14 has to migrate what is written in V13's form.
    const effects = (await armouryItems()).flatMap((item) => item.effects.filter(({ transfer }) => transfer));
    expect([...new Set(effects.map((effect) => changesOf(effect).some(isAddition)))], [true]);
    const scenes: unknown = Reflect.get(made(await starterAdventure()).toObject(), "scenes");
    const pictures = JSON.stringify(scenes, (key, value: unknown) => (key === "thumb" ? undefined : value));
    expect(pictures.includes(`systems/${ID}/art/`), true);
  },
};
